/** All that a table offers besides playing. */

import { Roster } from "../pad/pad.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { lazy, lazyDialog, waiting } from "../parts/lazy.js";
import { Settings } from "../parts/settings.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { spellCorrection } from "../table/sentences.js";
import { hasCompany, mayResign } from "../table/sitting.js";
import { Seats } from "../table/slips.js";
import { Agreed } from "./agreed.js";
import { RecordLink } from "./record-link.js";

/** @import { Sitting } from "../table/sitting.js" */

// The menu is fetched with the table, so what few will open arrives later.
const stopping = () => import("./stopping.js");
const Resign = lazyDialog(async () => (await stopping()).Resign);
const End = lazyDialog(async () => (await stopping()).End);
const Delete = lazyDialog(async () => (await stopping()).Delete);
const Calling = lazy(async () => (await import("./calling.js")).Calling, waiting);
const FairDice = lazy(async () => (await import("./fair-dice.js")).FairDice, waiting);
const Invitation = lazy(async () => (await import("./invitation.js")).Invitation, waiting);

/**
 * @param {object} props
 * @param {Sitting} props.sitting
 * @param {() => void} props.onClose
 * @param {ReturnType<typeof slipsOf>} [props.slips]
 * @param {unknown} [props.children] In place of the links to the review and the record.
 */
export function Menu({ sitting, onClose, slips: all = slipsOf(sitting), children }) {
  const [opened, open] = useState("");
  const slips = all.filter((slip) => slip.offered);
  const slip = slips.find(({ name }) => name === opened);
  if (slip?.Slip) return html`<${slip.Slip} sitting=${sitting} onClose=${onClose} />`;
  if (slip) {
    return html`<${Dialog} key=${opened} title=${t(`menu-${opened}`)} onClose=${onClose}>
      ${slip.content}
    <//>`;
  }
  return html`<${Dialog} title=${t("game-menu")} onClose=${onClose}>
    <${Agreed} sitting=${sitting} />
    <div class="menu">
      ${slips.map(
        ({ name, icon }) =>
          html`<button type="button" onClick=${() => open(name)}>
            <${Icon} name=${icon} />${t(`menu-${name}`)}
          </button>`,
      )}
      ${children ?? html`<${Links} table=${sitting.table} />`}
    </div>
    <${Settings} />
  <//>`;
}

/** @param {{table: Sitting["table"]}} props */
function Links({ table }) {
  return html`${(table.hints || table.tutor !== null) &&
    html`<a href="/t/${table.id}/review"><${Icon} name="chart" />${t("menu-review")}</a>`}
    <${RecordLink} table=${table} />`;
}

/** @param {Sitting} sitting */
export function slipsOf(sitting) {
  const { table, keys } = sitting;
  const invite = t(table.begun ? "menu-invite-to-watch" : "menu-invite-to-seat");
  return [
    {
      name: "invite",
      icon: "link",
      offered: !table.sealed,
      content: html`<${Invitation} to="/tables/${table.id}" note=${invite} />`,
    },
    {
      name: "carry",
      icon: "person",
      offered: keys.any,
      content: html`<${Invitation}
        to="/tables/${table.id}"
        secret=${keys.any}
        note=${t("menu-carry-note")}
      />`,
    },
    {
      name: "roster",
      icon: "pencil",
      offered: keys.creator && table.begun && table.dice === "real",
      Slip: Roster,
    },
    { name: "seats", icon: "computer", offered: !table.sealed, Slip: Seats },
    {
      name: "calling",
      icon: "bell",
      offered: keys.any && hasCompany(sitting),
      content: html`<${Calling} />`,
    },
    {
      name: "fair",
      icon: "shield",
      offered: table.fairness,
      content: html`<${FairDice} table=${table} />`,
    },
    {
      name: "corrections",
      icon: "pencil",
      offered: table.corrections.length,
      content: table.corrections.map((made) => html`<p>${spellCorrection(sitting, made)}</p>`),
    },
    { name: "resign", icon: "flag", offered: mayResign(sitting).length, Slip: Resign },
    {
      name: "end",
      icon: "check",
      offered: keys.creator && table.begun && !table.finished,
      Slip: End,
    },
    { name: "delete", icon: "bin", offered: keys.creator && !table.sealed, Slip: Delete },
  ];
}
