/** What was read in the files, before any of it is stored. */

import { Choice } from "../parts/choice.js";
import { Icon } from "../parts/icon.js";
import { explain, Loading, Problem } from "../parts/notices.js";
import { Select } from "../parts/select.js";
import { useAction } from "../shell/action.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { spellDate, t } from "../shell/words.js";

/**
 * @import { Doubt, Foreseen as Told, ReadGame } from "../shell/answers.js"
 * @import { Visit } from "./visit.js"
 * @typedef {{body: string | File, name: string, sheet: boolean}} Source A spreadsheet needs its game named.
 * @typedef {Record<string, string>} Settled
 */

const AT_ONCE = 20;
const MOST_LISTED = 4;

/**
 * A file that is refused doesn't stop the rest.
 * @param {object} props
 * @param {Source[]} props.sources
 * @param {string} props.asked It changes with all else that bears on the reading.
 * @param {(source: Source, settled: Settled) => Promise<Told>} props.foresee
 * @param {Visit} props.visit
 * @param {boolean} props.busy
 * @param {(ready: [Source, Settled][]) => void} props.onBring
 * @param {() => void} props.onBack
 * @param {unknown} props.error
 * @param {unknown} props.children
 */
export function Foreseen({ sources, asked, foresee, visit, busy, error, children, ...on }) {
  const [settled, settle] = useState(sources.map(() => /** @type {Settled} */ ({})));
  const [most, setMost] = useState(AT_ONCE);
  const stamp = JSON.stringify([asked, settled]);
  const { value } = useLoaded(async () => {
    const read = [];
    for (const [at, source] of sources.entries()) {
      const none = { games: [], doubts: [], guests: [], notes: [] };
      /** @type {Told & {fault?: string}} */
      const told = await foresee(source, settled[at]).catch((why) => ({
        ...none,
        fault: explain(why),
      }));
      read.push({ ...told, source, at });
    }
    return { stamp, read };
  }, [stamp]);
  const read = value?.read ?? [];
  const games = read.flatMap(({ games: own, source, at: file }) =>
    own.map((game) => ({ ...game, source, file })),
  );
  const isOpen = read.some(({ doubts }) => doubts.some(({ choice }) => !choice));
  const isReady = value?.stamp === stamp && games.length > 0 && !isOpen;
  const named = (/** @type {Source} */ { name }, /** @type {string} */ text) =>
    sources.length > 1 ? `${name}: ${text}` : text;
  const bring = () =>
    on.onBring(
      read.filter((each) => each.games.length).map(({ source, at }) => [source, settled[at]]),
    );

  return html`<section class="paper stack foreseen">
    <h2>${t("company-read")}</h2>
    ${children}
    ${read.map(({ fault, doubts, notes, source, at }) => [
      fault && html`<p class="problem" role="alert">${named(source, fault)}</p>`,
      doubts.map(
        (doubt) =>
          html`<${Question}
            key=${`${at} ${doubt.key}`}
            doubt=${{ ...doubt, choice: settled[at][doubt.key] ?? doubt.choice }}
            onChange=${(/** @type {string} */ choice) =>
              settle(settled.with(at, { ...settled[at], [doubt.key]: choice }))}
          />`,
      ),
      notes.map((note) => html`<p class="note">${named(source, note)}</p>`),
    ])}
    ${value?.stamp !== stamp && html`<${Loading} />`}
    <${Guests} visit=${visit} names=${read.flatMap(({ guests }) => guests)} />
    ${error}
    <div class="row">
      <button type="button" class="button" onClick=${on.onBack}>${t("company-import-back")}</button>
      <button
        type="button"
        class="button primary"
        disabled=${!isReady}
        aria-disabled=${String(busy)}
        onClick=${bring}
      >
        ${t("company-import-go")}
      </button>
    </div>
    ${games.length > 0 &&
    html`<h3>${t("company-read-games", { count: games.length })}</h3>
      <ul class="played">
        ${games
          .slice(0, most)
          .map(
            (game) =>
              html`<${Game}
                ...${game}
                at=${named(game.source, game.at)}
                onLeave=${() =>
                  settle(settled.with(game.file, { ...settled[game.file], [game.key]: "leave" }))}
              />`,
          )}
      </ul>`}
    ${games.length > most &&
    html`<button type="button" class="button" onClick=${() => setMost(5 * most)}>
      ${t("company-read-more")}
    </button>`}
  </section>`;
}

/** @param {{doubt: Doubt, onChange: (choice: string) => void}} props */
function Question({ doubt: { question, count, choices, choice }, onChange }) {
  const label = t("company-doubt", { count });
  return html`<div class="stack doubt">
    <p class=${choice ? "" : "problem"}>${question}</p>
    ${choices.length > MOST_LISTED
      ? html`<${Select}
          label=${label}
          options=${[...(choice ? [] : [["", "–"]]), ...choices]}
          value=${choice ?? ""}
          onChange=${onChange}
        />`
      : html`<${Choice}
          look="list"
          legend=${label}
          options=${choices.map(([value, name]) => ({ value, label: name }))}
          value=${choice}
          onChange=${onChange}
        />`}
  </div>`;
}

/** @param {ReadGame & {onLeave: () => void}} game */
function Game({ at, day, fate, totals, notes, onLeave }) {
  const when = day
    ? spellDate(new Date(`${day}T12:00`), { dateStyle: "medium" })
    : t("company-no-day");
  return html`<li>
    <div>
      <span class="totals"
        >${totals.map(
          ([name, total]) => html`<span><bdi class="clipped">${name}</bdi> ${total}</span>`,
        )}</span
      >
      <small>${[at, when, t(`company-fate-${fate}`)].join(" · ")}</small>
      ${notes.map((note) => html`<small>${note}</small>`)}
    </div>
    <button
      type="button"
      class="round"
      aria-label=${t("company-leave-game", { game: at })}
      onClick=${onLeave}
    >
      <${Icon} name="close" />
    </button>
  </li>`;
}

/** The names that are no members, each a tap away from being one. @param {{visit: Visit, names: string[]}} props */
export function Guests({ visit, names }) {
  const { run, error } = useAction();
  const guests = [...new Set(names)].filter((name) =>
    visit.members.every((it) => it.name !== name),
  );
  if (!guests.length) return null;
  const add = (/** @type {string} */ name) =>
    run(() => visit.ask("/members", { body: { name } }).then(visit.refresh));
  return html`<p>${t("company-guests")}</p>
    <div class="row names">
      ${guests.map(
        (name) =>
          html`<button type="button" class="button" onClick=${() => add(name)}>
            + <bdi>${name}</bdi>
          </button>`,
      )}
    </div>
    <${Problem} error=${error} />`;
}
