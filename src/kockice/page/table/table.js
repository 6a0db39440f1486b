/** The screen of one table, from waiting for friends to the ranking. */

import { DeadEnd, Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { lazy, waiting } from "../parts/lazy.js";
import { Rulebook, RulesButton } from "../parts/rules-button.js";
import { apiUrl, gamePath, useApi } from "../shell/api.js";
import { circlePage, knownTable, noteTable } from "../shell/device.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { noteDice } from "../shell/witness.js";
import { t } from "../shell/words.js";
import { useAttention } from "./attention.js";
import { ClaimNotice, useClaim } from "./claims.js";
import { useKeys } from "./keys.js";
import { useLive } from "./live.js";
import { useAnnouncements, whoseTurn } from "./sentences.js";
import { hasCompany, movesFor } from "./sitting.js";
import { Menu, MENU } from "./slips.js";

/** @import { Sitting } from "./sitting.js" */

const PRELOAD_MS = 1500;
const SHEET = ["look/sheet.css", "look/pencil.css"];

const Lobby = lazy(async () => (await import("./lobby.js")).Lobby, MENU, waiting);
const Playing = lazy(
  async () => (await import("./playing.js")).Playing,
  { styles: [...SHEET, "table/tray.css"] },
  waiting,
);
const Ending = lazy(
  async () => (await import("./ending.js")).Ending,
  { ...MENU, styles: [...MENU.styles, ...SHEET, "table/ending.css"] },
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
    return html`<${DeadEnd} heading=${t("game-no-table")} note=${t("game-no-table-note")} />`;
  }
  if (line === "sealed") {
    return html`<${DeadEnd} heading=${t("game-sealed")} note=${t("game-sealed-note")} />`;
  }
  if (line === "damaged") {
    return html`<${DeadEnd} heading=${t("game-damaged")} note=${t("game-damaged-note")}>
      <a class="button" href=${apiUrl(`/tables/${id}/record`)} download="kockice.txt"
        >${t("game-damaged-record")}</a
      >
    <//>`;
  }
  if (table && rules && keys) {
    // Until the keys are sorted anew, one may name a seat that is gone.
    const ofSeat = new Map([...keys.ofSeat].filter(([seat]) => seat in table.players));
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
    const timer = setTimeout(() => [Menu, Rulebook].forEach((slip) => slip.preload()), PRELOAD_MS);
    return () => clearTimeout(timer);
  }, []);

  const running = begun && !finished;
  const claim = useClaim(sitting);
  const awaited = running && hasCompany(sitting) && movesFor(sitting, table.turn.seat);
  const call = claim ? t("game-claim-call") : awaited ? whoseTurn(sitting) : null;
  useAttention(call, rules.name);
  const tools = html`
    <${RulesButton}
      known=${rules}
      pathOf=${(/** @type {string} */ part) =>
        table.sealed ? gamePath(table.game, part, rules.house_rules) : `/tables/${id}/${part}`}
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
    ${running && html`<${Playing} sitting=${sitting} />`}
    ${finished && html`<${Ending} sitting=${sitting} />`}
  <//>`;
}

/** A watcher's wide screen may be a television, and is filled. @param {Sitting} sitting */
function playingLook({ table, keys }) {
  return `at-table ${table.dice} ${keys.any ? "" : "watched"}`;
}

/** @param {{sitting: Sitting}} props */
function MenuButton({ sitting }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="round" aria-label=${t("game-menu")} onClick=${() => setOpen(true)}>
      <${Icon} name="more" />
    </button>
    ${open && html`<${Menu} sitting=${sitting} onClose=${() => setOpen(false)} />`}
  `;
}
