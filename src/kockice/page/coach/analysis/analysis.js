/** The analysis board. The position is the address: every change goes there, and comes back. */

import { Frame } from "../../parts/frame.js";
import { useGames } from "../../parts/games.js";
import { HouseRules } from "../../parts/house-rules.js";
import { refusedWith } from "../../shell/api.js";
import { html, useState } from "../../shell/preact.js";
import { address, cameFrom, go } from "../../shell/router.js";
import { linkTo } from "../../shell/site.js";
import { useStore } from "../../shell/store.js";
import { t } from "../../shell/words.js";
import { draw, useAnswer, usualGame } from "../parts/asking.js";
import { Odds } from "../parts/odds.js";
import { addressOf, ANALYSIS, positionAt } from "../parts/position.js";
import { Waiting } from "../parts/waiting.js";
import { Ranking } from "./ranking.js";
import { Sheets } from "./sheets.js";
import { Thrown } from "./thrown.js";

/**
 * @import { Drawn, Game, Rules } from "../../shell/answers.js"
 * @import { Position } from "../parts/position.js"
 *
 * @typedef {(change: Partial<Position>, how?: {undoable?: boolean}) => void} Change
 *   The browser's Back takes back an undoable change.
 */

export function Analysis() {
  const { value: offer, ...loading } = useGames();
  return html`<${Frame} title=${t("analysis-title")} back=${cameFrom()} look="desk analysis">
    ${offer ? html`<${Board} games=${offer.games} />` : html`<${Waiting} ...${loading} />`}
  <//>`;
}

/** @param {{games: Game[]}} props */
function Board({ games }) {
  const position = positionAt(useStore(address), usualGame(games));
  const asked = { ...position, dice: undefined };
  const { answer: drawn, fresh, ...asking } = useAnswer(asked, drawAnyway);

  /** @type {Change} */
  const change = (changed, { undoable = false } = {}) =>
    go(addressOf({ ...position, ...changed }), { replace: !undoable });

  if (!drawn) {
    return html`<${Waiting} ...${asking} /> ${asking.error &&
      html`<a class="button" href=${linkTo(ANALYSIS)}>${t("analysis-afresh")}</a>`}`;
  }
  return html`
    <${Agreement} games=${games} position=${position} rules=${drawn.rules} change=${change} />
    <div class="pile">
      <${Thrown} position=${position} drawn=${drawn} change=${change} />
      <${Ranking} position=${position} drawn=${drawn} fault=${drawn.fault ?? asking.error} />
      ${!drawn.fault && html`<${Outlook} position=${position} />`}
    </div>
    <${Sheets}
      key="${drawn.rules.id} ${drawn.rules.columns}"
      position=${position}
      drawn=${drawn}
      current=${fresh && !drawn.fault}
      change=${change}
    />
  `;
}

/** The odds, folded away until wanted, since an early sheet takes seconds. @param {{position: Position}} props */
function Outlook({ position }) {
  const [open, setOpen] = useState(false);
  /** @param {{target: HTMLDetailsElement}} toggle */
  const onToggle = ({ target }) => setOpen(target.open);
  return html`<details class="paper outlook" onToggle=${onToggle}>
    <summary>${t("odds-title")} <small>${t("odds-of-your-sheet")}</small></summary>
    ${open && html`<div class="stack"><${Odds} setup=${position} /></div>`}
  </details>`;
}

/**
 * An impossible position is drawn on blank sheets, with its fault, so that it can be mended.
 * @param {Omit<Position, "dice">} position
 * @returns {Promise<Drawn & {fault?: unknown}>}
 */
async function drawAnyway(position) {
  try {
    return await draw(position);
  } catch (fault) {
    if (!refusedWith(fault, 422)) throw fault;
    const { game, rules, rule_file: file } = position;
    return { ...(await draw({ game, rules, rule_file: file })), fault };
  }
}

/** @param {{games: Game[], position: Position, rules: Rules, change: Change}} props */
function Agreement({ games, position, rules, change }) {
  const blank = {
    sheet: "",
    announced: undefined,
    called: undefined,
    rivals: position.rivals?.map(() => ""),
  };
  const own = position.rule_file !== undefined || games.every(({ id }) => id !== rules.reference);

  /** @param {{target: HTMLSelectElement}} choice */
  const onGame = ({ target }) =>
    change(
      {
        game: target.value,
        rules: {},
        rule_file: undefined,
        ...blank,
        dice: position.dice.slice(0, 5),
      },
      { undoable: true },
    );

  /** @param {Record<string, string>} house */
  function onHouse(house) {
    const { rule } = rules.choices.columns;
    const redrawn = house[rule] !== position.rules[rule];
    const dice = house.dice === position.rules.dice ? position.dice : "";
    change({ rules: house, dice, ...(redrawn && blank) }, { undoable: redrawn });
  }

  return html`<div class="paper agreement">
    <label>
      <span class="caption">${t("analysis-game")}</span>
      <select onChange=${onGame}>
        ${own && html`<option selected>${t("analysis-own-rules", { game: rules.name })}</option>`}
        ${games.map(
          ({ id, name }) =>
            html`<option value=${id} selected=${!own && id === rules.reference}>${name}</option>`,
        )}
      </select>
    </label>
    ${own
      ? html`<p class="note">${rules.agreed.join(" · ")}</p>`
      : html`<${HouseRules}
          key=${position.game}
          game=${position.game}
          house=${position.rules}
          onChange=${onHouse}
          folded
        />`}
  </div>`;
}
