/** The screen of one table, from waiting for friends to the ranking. */

import { DeadEnd, Frame } from "../parts/frame.js";
import { lazy, waiting, withWords } from "../parts/lazy.js";
import { Rulebook, RulesButton } from "../parts/rules-button.js";
import { gamePath, useApi } from "../shell/api.js";
import { circlePage, knownTable, noteTable } from "../shell/device.js";
import { html, useEffect } from "../shell/preact.js";
import { IS_APP } from "../shell/site.js";
import { noteDice } from "../shell/witness.js";
import { t } from "../shell/words.js";
import { useAttention } from "../sitting/attention.js";
import { useKeys } from "../sitting/keys.js";
import { useAnnouncements, whoseTurn } from "../sitting/sentences.js";
import { hasCompany, movesFor, useClaim } from "../sitting/sitting.js";
import { useLive } from "./live.js";
import { Menu, MenuButton } from "./menu-button.js";

/** @import { Sitting } from "../sitting/sitting.js" */

const PRELOAD_MS = 1500;

const FileLink = lazy(async () => (await import("../parts/file-link.js")).FileLink);
const ClaimNotice = lazy(async () => (await import("./claims.js")).ClaimNotice);
const Lobby = lazy(async () => (await import("./lobby.js")).Lobby, waiting);
const Playing = lazy(async () => (await import("./playing.js")).Playing, waiting);
const Ending = lazy(
  withWords(async () => (await import("./ending.js")).Ending, "ending"),
  waiting,
);

/** @param {{id: string}} props */
export function Table({ id }) {
  const { table, line, accept } = useLive(id);
  const { value: keys, ...keyring } = useKeys(id, table?.seating ?? 0, line === "live");
  const { value: rules, ...rulebook } = useApi(`/tables/${id}/rules`);
  useEffect(() => {
    if (line === "live" && rulebook.error) rulebook.retry();
  }, [line]);

  if (line === "missing") {
    return html`<${DeadEnd}
      heading=${t("game-no-table")}
      note=${!IS_APP && t("game-no-table-note")}
    />`;
  }
  if (line === "sealed") {
    return html`<${DeadEnd} heading=${t("game-sealed")} note=${t("game-sealed-note")} />`;
  }
  if (line === "damaged") {
    return html`<${DeadEnd} heading=${t("game-damaged")} note=${!IS_APP && t("game-damaged-note")}>
      <${FileLink} class="button" path="/tables/${id}/record" name="kockice.txt">
        ${t("game-damaged-record")}
      <//>
    <//>`;
  }
  if (table && rules && keys) {
    // Until the keys are sorted anew, one may name a seat that is gone, or is another's now.
    const isSure = (/** @type {number} */ seat) =>
      seat in table.players && (keys.seating === table.seating || !table.players[seat].rekeyed);
    const ofSeat = new Map([...keys.ofSeat].filter(([seat]) => isSure(seat)));
    /** @type {Sitting} */
    const sitting = {
      table,
      rules,
      keys: { ...keys, ofSeat },
      accept,
      offline: line === "offline",
    };
    return html`<${Seated} sitting=${sitting} />`;
  }
  return html`<${Frame} title=${t("page-name")}>${waiting(rulebook.error ?? keyring.error)}<//>`;
}

/** @param {{sitting: Sitting}} props */
function Seated({ sitting }) {
  const { table, rules, keys } = sitting;
  const { id, begun, finished, round, rounds } = table;
  useAnnouncements(sitting);
  useEffect(() => {
    if (knownTable(id).keys.length) noteTable(id, { finished });
    noteDice(table);
  }, [table, keys]);
  // So that they open without a connection too.
  useEffect(() => {
    const timer = setTimeout(
      () => [Menu, Rulebook].forEach((dialog) => dialog.preload()),
      PRELOAD_MS,
    );
    return () => clearTimeout(timer);
  }, []);

  // A pad's players may come, go and change places, and then no seat's number means what it did.
  const seats = table.dice === "real" && table.seating;
  const running = begun && !finished;
  const claim = useClaim(sitting);
  const awaited = running && hasCompany(sitting) && movesFor(sitting, table.turn.seat);
  const call = claim ? t("game-claim-call") : awaited ? whoseTurn(sitting) : null;
  useAttention(call, rules.name, table.turn.number);
  const tools = html`
    <${RulesButton}
      known=${rules}
      pathOf=${(/** @type {string} */ part) =>
        table.sealed ? gamePath(rules.reference, part, rules.house_rules) : `/tables/${id}/${part}`}
    />
    <${MenuButton} sitting=${sitting} />
  `;
  return html`<${Frame}
    title=${rules.name}
    subtitle=${running && t("game-round", { round, rounds })}
    back=${circlePage(id)}
    tools=${tools}
    call=${call}
    look=${running ? playingLook(sitting) : finished ? "ended" : ""}
  >
    ${claim && html`<${ClaimNotice} key=${claim.id} sitting=${sitting} claim=${claim} />`}
    ${!begun && html`<${Lobby} sitting=${sitting} />`}
    ${running && html`<${Playing} key=${seats} sitting=${sitting} />`}
    ${finished && html`<${Ending} key=${seats} sitting=${sitting} />`}
  <//>`;
}

/** A watcher's wide screen may be a television, and is filled. @param {Sitting} sitting */
function playingLook({ table, keys }) {
  return `at-table ${table.dice} ${keys.any ? "" : "watched"}`;
}
