import { html, useRef } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** Each face's pips, as places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const HOLD_MS = 300;

/** The picture of one die; face 0 is a die not yet thrown. @param {{face: number}} props */
export function Die({ face }) {
  const at = (/** @type {number} */ step) => 26 + 24 * step;
  return html`<svg class="die" data-face=${face} viewBox="0 0 100 100" aria-hidden="true">
    ${PIPS[face].map(
      (pip) =>
        html`<circle cx=${at(pip % 3)} cy=${at(Math.floor(pip / 3))} r=${face === 1 ? 13 : 9} />`,
    )}
  </svg>`;
}

/** Small dice that stand in a line of text. @param {{dice: number[]}} props */
export function Hand({ dice }) {
  return html`<span class="hand" role="img" aria-label=${dice.join(" ")}>
    ${dice.map((face) => html`<${Die} face=${face} />`)}
  </span>`;
}

/**
 * The dice on the table. With `onToggle` they can be kept and let go.
 * @param {object} props
 * @param {number[]} props.dice
 * @param {number[]} [props.kept] Positions in `dice`.
 * @param {(position: number) => void} [props.onToggle]
 * @param {(position: number) => void} [props.onHold] In place of `onToggle`, for a long press.
 * @param {number} [props.rare] The face whose dice jump for joy.
 * @param {{count: number, positions: number[]}} [props.roll] They tumble whenever `count` changes.
 */
export function Dice({ dice, kept = [], onToggle, onHold, rare, roll }) {
  const press = useRef({ timer: 0, isSpent: false });
  const release = () => clearTimeout(press.current.timer);

  /** @param {number} position */
  function begin(position) {
    release();
    const hold = () => onHold && ((press.current.isSpent = true), onHold(position));
    press.current = { timer: setTimeout(hold, HOLD_MS), isSpent: false };
  }

  /** A click by the keyboard has no `detail`. @type {(click: MouseEvent, position: number) => void} */
  function onClick({ detail, shiftKey }, position) {
    if (!(detail && press.current.isSpent)) ((shiftKey && onHold) || onToggle)?.(position);
  }

  return html`<div class="dice" data-quick role="group" aria-label=${t("page-dice")}>
    ${dice.map((face, position) => {
      const rolled = roll?.positions.includes(position);
      return html`<button
        type="button"
        class="die-place ${rolled ? "rolled" : ""} ${face === rare ? "rare" : ""}"
        data-kept=${t("page-kept")}
        aria-label=${t("page-die", { position: position + 1, face })}
        aria-pressed=${String(kept.includes(position))}
        aria-disabled=${String(!onToggle)}
        onPointerDown=${() => begin(position)}
        onPointerUp=${release}
        onPointerLeave=${release}
        onContextMenu=${(/** @type {Event} */ menu) => onHold && menu.preventDefault()}
        onClick=${(/** @type {MouseEvent} */ click) => onClick(click, position)}
      >
        <${Die} key=${rolled ? roll?.count : "still"} face=${face} />
      </button>`;
    })}
  </div>`;
}
