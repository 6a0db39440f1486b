/** The screen of one table, from waiting for friends to the ranking. */

import { DeadEnd, Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { lazy, waiting } from "../parts/lazy.js";
import { RulesButton } from "../parts/rules-button.js";
import { useApi } from "../shell/api.js";
import { knownTable, noteTable } from "../shell/device.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { noteDice } from "../shell/witness.js";
import { t } from "../shell/words.js";
import { useKeys } from "./keys.js";
import { useLive } from "./live.js";
import { useAnnouncements } from "./sentences.js";

/** @import { Sitting } from "./sitting.js" */

const MENU = { words: ["menu"], styles: ["menu/menu.css"] };
const SHEET = ["look/sheet.css", "look/pencil.css"];

const Menu = lazy(async () => (await import("../menu/menu.js")).Menu, MENU);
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
  const { keys, add, ...keyring } = useKeys(id, line === "live");
  const { value: rules, ...rulebook } = useApi(`/tables/${id}/rules`);
  useEffect(() => {
    if (line === "live" && rulebook.error) rulebook.retry();
  }, [line]);

  if (line === "missing") {
    return html`<${DeadEnd} heading=${t("game-no-table")} note=${t("game-no-table-note")} />`;
  }
  if (table && rules && keys) {
    const sitting = { table, rules, keys, accept, offline: line === "offline" };
    return html`<${Seated} sitting=${sitting} onKey=${add} />`;
  }
  return html`<${Frame} title=${t("page-name")}>${waiting(rulebook.error ?? keyring.error)}<//>`;
}

/** @param {{sitting: Sitting, onKey: (key: string) => void}} props */
function Seated({ sitting, onKey }) {
  const { table, rules } = sitting;
  const { id, begun, finished, round, rounds } = table;
  useAnnouncements(sitting);
  useEffect(() => {
    if (!knownTable(id).keys.length) return;
    noteTable(id, { finished });
    noteDice(table);
  }, [table]);

  const running = begun && !finished;
  const tools = html`
    <${RulesButton} pathOf=${(/** @type {string} */ part) => `/tables/${id}/${part}`} />
    <${MenuButton} sitting=${sitting} />
  `;
  return html`<${Frame}
    title=${rules.name}
    subtitle=${running && t("game-round", { round, rounds })}
    tools=${tools}
    look=${running ? "at-table" : finished ? "ended" : ""}
  >
    ${!begun && html`<${Lobby} sitting=${sitting} onKey=${onKey} />`}
    ${running && html`<${Playing} sitting=${sitting} />`}
    ${finished && html`<${Ending} sitting=${sitting} />`}
  <//>`;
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
