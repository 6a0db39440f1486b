/** The way into a friend's challenge, or into the dice of the day. */

import { Frame } from "../parts/frame.js";
import { waiting } from "../parts/lazy.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { api, gamePath, refusedWith, useApi } from "../shell/api.js";
import { addKey, drawnFor } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { linkTo } from "../shell/site.js";
import { useStore } from "../shell/store.js";
import { language, t } from "../shell/words.js";
import { challengeOf, notePlayed, playedAt, usualName } from "./played.js";
import { Results } from "./results.js";
import { Sending, spellDay } from "./sending.js";

/** @import { Challenge as Told, Table } from "../shell/answers.js" */

/** A chat may take the sentence's full stop into the link. */
export function Challenge() {
  const code = useStore(address)
    .hash.slice(1)
    .replace(/[.,;:!?)]+$/, "");
  const loaded = useLoaded(
    () => api("/challenges", { body: { code } }),
    [code, useStore(language)],
  );
  return html`<${Screen} title=${t("challenge-title")} ...${loaded} />`;
}

/** @param {{query: URLSearchParams}} props */
export function Today({ query }) {
  const house = Object.fromEntries(query.getAll("rule").map((rule) => rule.split("=")));
  const loaded = useApi(gamePath(query.get("game") ?? "general", "today", house));
  return html`<${Screen} title=${t("challenge-today")} ...${loaded} />`;
}

/** @param {{title: string, value?: Told, error?: Error, retry: () => void}} props */
function Screen({ title, value: challenge, error, retry }) {
  return html`<${Frame} title=${title}>
    ${error
      ? html`<${Problem} error=${error} retry=${refusedWith(error, 422) ? undefined : retry} />`
      : challenge
        ? html`<${Opened} key=${challenge.code} challenge=${challenge} />`
        : waiting()}
  <//>`;
}

/** @param {{challenge: Told}} props */
function Opened({ challenge }) {
  const { day, game, results } = challenge;
  const { value: own, error } = useLoaded(() => ownGame(challenge), [challenge]);
  const [isPeeking, peek] = useState(false);
  if (!own) return waiting(error);
  const shown = own.met ?? (isPeeking || own.isSpent ? challenge : null);
  const heading = results.length
    ? t("challenge-from", { name: results[results.length - 1].name })
    : spellDay(String(day));
  return html`<section class="paper stack">
    <h2>${shown ? t("challenge-results") : heading}</h2>
    <p><b>${[game, shown && day && spellDay(day)].filter(Boolean).join(" · ")}</b></p>
    ${own.isSpent && html`<p>${t("challenge-spent")}</p>`}
    ${shown
      ? html`<${Results} ...${shown} />`
      : html`<p>${t(results.length ? "challenge-about" : "challenge-today-about")}</p>
          <${Play} challenge=${challenge} table=${own.table} />`}
    ${own.met &&
    html`<div class="menu">
      <${Sending} games=${[playedAt(challenge.id)]} challenge=${own.met} />
    </div>`}
    ${!shown &&
    results.length > 1 &&
    html`<button type="button" class="button" onClick=${() => peek(true)}>
      ${t("challenge-peek")}
    </button>`}
    <small>${t("challenge-trust")}</small>
  </section>`;
}

/** @param {{challenge: Told, table?: Table}} props */
function Play({ challenge: { id, code }, table }) {
  const { run, busy, error } = useAction();
  async function play() {
    const begun = playedAt(id); // In another tab.
    if (begun) return go(`/t/${begun.table}`);
    const { key, forget } = drawnFor(JSON.stringify([code]));
    const made = await api("/challenges/tables", {
      body: { code, name: usualName(), key },
      seconds: 15,
    });
    addKey(made.id, key);
    notePlayed(id, { table: made.id, seat: 0 });
    forget();
    go(`/t/${made.id}`);
  }
  return table
    ? html`<a class="button primary" href=${linkTo(`/t/${table.id}`)}>${t("challenge-go-on")}</a>`
    : html`<${Problem} error=${error} />
        <button
          type="button"
          class="button primary"
          aria-disabled=${String(busy)}
          onClick=${() => run(play)}
        >
          ${t("challenge-play")}
        </button>`;
}

/**
 * This device's game with these dice, or once it is finished the challenge with it.
 * @param {Told} challenge
 * @returns {Promise<{table?: Table, met?: Told, isSpent?: boolean}>}
 */
async function ownGame(challenge) {
  const played = playedAt(challenge.id);
  try {
    /** @type {Table | null} */
    const table = played && (await api(`/tables/${played.table}`));
    if (!played || !table) return {};
    if (table.ended) return { isSpent: true };
    if (!table.finished) return { table };
    return { met: await challengeOf(played, { code: challenge.code }) };
  } catch (error) {
    if (refusedWith(error, 404)) return { isSpent: true };
    throw error;
  }
}
