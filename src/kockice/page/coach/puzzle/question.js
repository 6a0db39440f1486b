/** A position to find the move in. It is played as at the table: keep dice, or choose a box. */

import { Dice } from "../../parts/dice.js";
import { placeOf } from "../../parts/places.js";
import { Sheet } from "../../parts/sheet.js";
import { useKeyboard } from "../../shell/keyboard.js";
import { html, useEffect, useState } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { draw, useAnswer } from "../parts/asking.js";
import { isSameMove } from "../parts/moves.js";
import { facesOf } from "../parts/position.js";
import { Waiting } from "../parts/waiting.js";
import { Answer } from "./answer.js";

/**
 * @import { Advice, Drawn } from "../../shell/answers.js"
 * @import { Move } from "../../shell/api.js"
 * @import { Position } from "../parts/position.js"
 *
 * @typedef {object} Props
 * @property {Position} position Give the question a `key` that changes with it.
 * @property {Advice} advice
 * @property {string[]} names The player's, then the rivals'.
 * @property {Move} [chosen]
 * @property {(move: Move, right: boolean) => void} onChoose
 * @property {unknown} lesson Shown with the answer.
 * @property {unknown} [children] The way on, under the answer.
 */

/** @param {Props} props */
export function Question(props) {
  const { answer: drawn, ...asking } = useAnswer(props.position, draw);
  return drawn ? html`<${Posed} ...${props} drawn=${drawn} />` : html`<${Waiting} ...${asking} />`;
}

/** @param {Props & {drawn: Drawn}} props */
function Posed({ position, advice, names, chosen, onChoose, lesson, children, drawn }) {
  const { rules, options, announcements } = drawn;
  /** @type {(place: string) => Move} */
  const moveTo = (place) =>
    announcements.includes(place) ? { announce: place.split("/")[0] } : { box: place };
  const players = drawn.sheets.map((sheet, seat) => ({ ...sheet, name: names[seat] }));
  const dice = facesOf(position.dice);
  const weigh = (/** @type {Move} */ move) => advice.moves.find((it) => isSameMove(it, move));
  const answered = chosen && weigh(chosen);
  const canKeep = !answered && advice.moves.some((move) => move.keep);
  const [kept, toggle] = useKept(dice, answered?.keep);
  const [answeredBefore] = useState(Boolean(answered));
  // The button that led here has gone with the last question.
  useEffect(() => {
    if (document.activeElement === document.body) document.getElementById("asked")?.focus();
  }, []);

  /** @param {Move} move */
  function choose(move) {
    const weighed = weigh(move);
    if (weighed) onChoose(move, weighed.right);
  }

  const how = canKeep ? "keep" : announcements.length ? "announce" : "last";
  const count = dice.length - kept.length;
  const round = Object.keys(players[0].boxes).length + 1;
  return html`
    ${!answered && html`<${ShortCuts} onToggle=${canKeep ? toggle : undefined} />`}
    <div class="pile asked">
      <section class="stack" aria-labelledby="asked">
        <div>
          <h2 id="asked" tabindex="-1">${t("puzzle-ask")}</h2>
          <p>
            ${t("puzzle-when", {
              round,
              rounds: rules.rounds,
              throw: position.throw,
              throws: drawn.throws,
            })}
          </p>
        </div>
        <${Dice}
          dice=${dice}
          kept=${answered && !answered.keep ? [] : kept}
          onToggle=${canKeep ? toggle : undefined}
        />
        ${canKeep &&
        html`<button
          type="button"
          class="button primary throw"
          aria-disabled=${String(!count)}
          onClick=${() => choose({ keep: kept.map((at) => dice[at]) })}
        >
          ${count ? t("puzzle-throw", { count }) : t("puzzle-choose-box")}
        </button>`}
        ${!answered && html`<p class="how">${t(`puzzle-how-${how}`)}</p>`}
      </section>
      ${answered &&
      html`<${Answer}
        position=${position}
        advice=${advice}
        chosen=${answered}
        lesson=${lesson}
        sudden=${!answeredBefore}
        >${children}<//
      >`}
    </div>
    <div class="pile">
      <${Sheet}
        rules=${rules}
        players=${players}
        only=${0}
        turn=${0}
        options=${options}
        announcements=${announcements}
        announced=${(position.announced || position.called) && options[0]?.box}
        marked=${answered && placeOf(announcements, advice.moves.find(({ right }) => right) ?? {})}
        canPick=${(/** @type {number} */ _, /** @type {string} */ box) =>
          !answered && weigh(moveTo(box))}
        onPick=${(/** @type {number} */ _, /** @type {string} */ box) => choose(moveTo(box))}
      />
      ${players.length > 1 && html`<${Rivals} rivals=${players.slice(1)} />`}
    </div>
  `;
}

/** The table's keys, for as long as it is drawn. @param {{onToggle?: (at: number) => void}} props */
function ShortCuts({ onToggle }) {
  useKeyboard(onToggle);
  return null;
}

/**
 * @param {number[]} dice
 * @param {number[]} [faces] Those kept in an earlier answer.
 * @returns {[number[], (position: number) => void]}
 */
function useKept(dice, faces = []) {
  // Both are sorted, so equal faces stand side by side.
  const [kept, setKept] = useState(
    faces.map((face, nth) => dice.indexOf(face) + nth - faces.indexOf(face)),
  );
  /** @param {number} at */
  const toggle = (at) =>
    setKept((now) => (now.includes(at) ? now.filter((it) => it !== at) : [...now, at]));
  return [kept, toggle];
}

/** @param {{rivals: {name: string, total: number}[]}} props */
function Rivals({ rivals }) {
  const totals = rivals.map(({ name, total }) => `${name} ${total}`).join(" · ");
  return html`<p class="rivals">${t("puzzle-rivals", { totals, count: rivals.length })}</p>`;
}
