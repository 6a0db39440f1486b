/** All that a table offers besides playing. */

import { Roster } from "../pad/pad.js";
import { Choice } from "../parts/choice.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { lazy, lazyDialog, waiting, withWords } from "../parts/lazy.js";
import { Problem } from "../parts/notices.js";
import { Settings } from "../parts/settings.js";
import { useAction } from "../shell/action.js";
import { circlePage, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { IS_APP, linkTo } from "../shell/site.js";
import { t } from "../shell/words.js";
import { spellCorrection } from "../sitting/sentences.js";
import { awaitsAnother, change, hasCompany, mayResign } from "../sitting/sitting.js";
import { Agreed } from "./agreed.js";
import { RecordLink } from "./record-link.js";

/** @import { Sitting } from "../sitting/sitting.js" */

// The menu is fetched with the table, so what few will open arrives later.
const stopping = () => import("./stopping.js");
const Resign = lazyDialog(async () => (await stopping()).Resign);
const End = lazyDialog(async () => (await stopping()).End);
const Delete = lazyDialog(async () => (await stopping()).Delete);
const TakeCharge = lazyDialog(async () => (await stopping()).TakeCharge);
const Seats = lazyDialog(async () => (await import("./seating.js")).Seats);
const Nudge = lazyDialog(async () => (await import("./invitation.js")).Nudge);
const Calling = lazy(async () => (await import("./calling.js")).Calling, waiting);
const FairDice = lazy(
  withWords(async () => (await import("./fair-dice.js")).FairDice, "ending"),
  waiting,
);
const Invitation = lazy(async () => (await import("./invitation.js")).Invitation, waiting);

/** These are about other devices. */
const OF_A_SERVER = ["nudge", "invite", "carry", "seats", "fair"];

/** @param {{sitting: Sitting, onClose: () => void}} props */
export function Menu({ sitting, onClose }) {
  const [opened, open] = useState("");
  const items = itemsOf(sitting).filter(
    ({ name, offered }) => offered && !(IS_APP && OF_A_SERVER.includes(name)),
  );
  const item = items.find(({ name }) => name === opened);
  if (item?.Opens) return html`<${item.Opens} sitting=${sitting} onClose=${onClose} />`;
  if (item) {
    return html`<${Dialog} key=${opened} title=${t(`menu-${opened}`)} onClose=${onClose}>
      ${item.content}
    <//>`;
  }
  return html`<${Dialog} title=${t("game-menu")} onClose=${onClose}>
    <${Agreed} sitting=${sitting} />
    <${Pace} sitting=${sitting} />
    <div class="menu">
      ${items.map(
        ({ name, icon }) =>
          html`<button type="button" onClick=${() => open(name)}>
            <${Icon} name=${icon} />${t(`menu-${name}`)}
          </button>`,
      )}
      <${Links} table=${sitting.table} />
    </div>
    <${Settings} />
  <//>`;
}

/** The choice holds for this device's next tables too. @param {{sitting: Sitting}} props */
function Pace({ sitting }) {
  const { table, keys } = sitting;
  const { run, error } = useAction();
  if (!keys.any || table.finished || !table.players.some(({ bot }) => bot)) return null;
  /** @param {string} pace */
  function onChange(pace) {
    remember("pace", pace);
    run(() => change(sitting, "pace", { method: "PUT", key: keys.any, body: { pace } }));
  }
  return html`<${Choice}
      legend=${t("menu-pace")}
      options=${["slow", "usual", "quick"].map((value) => ({
        value,
        label: t(`menu-pace-${value}`),
      }))}
      value=${table.pace}
      onChange=${onChange}
    /><${Problem} error=${error} />`;
}

/** @param {{table: Sitting["table"]}} props */
function Links({ table }) {
  return html`${(table.hints || table.tutor !== null) &&
    !table.finished &&
    html`<a href=${linkTo(`/t/${table.id}/review`)}
      ><${Icon} name="chart" />${t("menu-review")}</a
    >`} <${RecordLink} table=${table} />`;
}

/** @param {Sitting} sitting */
function itemsOf(sitting) {
  const { table, keys } = sitting;
  const invite = t(table.begun ? "menu-invite-to-watch" : "menu-invite-to-seat");
  return [
    { name: "nudge", icon: "bell", offered: awaitsAnother(sitting), Opens: Nudge },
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
      Opens: Roster,
    },
    { name: "seats", icon: "computer", offered: !table.sealed, Opens: Seats },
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
    {
      name: "charge",
      icon: "people",
      offered: !keys.creator && !table.contest && circlePage(table.id),
      Opens: TakeCharge,
    },
    { name: "resign", icon: "flag", offered: mayResign(sitting).length, Opens: Resign },
    {
      name: "end",
      icon: "check",
      offered: keys.creator && table.begun && !table.finished,
      Opens: End,
    },
    { name: "delete", icon: "bin", offered: keys.creator && !table.sealed, Opens: Delete },
  ];
}
