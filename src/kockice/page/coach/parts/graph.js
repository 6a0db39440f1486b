/** Lines on squared paper. It takes any width, and its lettering keeps its size. */

import { html } from "../../shell/preact.js";
import { crayon } from "./crayons.js";

/**
 * @typedef {{seat: number, points: [step: number, value: number][], faint?: boolean}} Line
 * @typedef {{step: number, value: number, seat: number, grade?: string}} Dot
 *
 * @typedef {object} GraphProps
 * @property {string} label What it shows, in words.
 * @property {Line[]} lines
 * @property {Dot[]} dots
 * @property {number} steps The last step; the first is 0.
 * @property {[step: number, text: string][]} captions Along the bottom.
 * @property {number[]} levels The ruled lines, rising.
 * @property {(level: number) => string} spell
 * @property {{value: number, text: string}} [norm] A level to compare with.
 * @property {number} [cursor] A step.
 * @property {(step: number) => void} [onPoint]
 */

/** @param {GraphProps} props */
export function Graph({
  label,
  lines,
  dots,
  steps,
  captions,
  levels,
  spell,
  norm,
  cursor,
  onPoint,
}) {
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const x = (/** @type {number} */ step) => (steps ? (100 * step) / steps : 50);
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);

  /** @param {MouseEvent & {currentTarget: Element}} pointer */
  function point({ currentTarget, clientX }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPoint?.(Math.round(((clientX - left) / width) * steps));
  }
  /** @param {PointerEvent & {currentTarget: Element}} pointer */
  const drag = (pointer) => pointer.buttons && point(pointer);

  return html`<svg
    class=${onPoint ? "graph pointed" : "graph"}
    role="img"
    aria-label=${label}
    onClick=${point}
    onPointerMove=${drag}
  >
    ${levels.map(
      (level) => html`
        <line class="level" x2="100%" y1="${y(level)}%" y2="${y(level)}%" />
        <text class="left" x="-6" y="${y(level)}%">${spell(level)}</text>
      `,
    )}
    ${captions.map(
      ([step, text]) => html`<text class="below" x="${x(step)}%" y="100%" dy="18">${text}</text>`,
    )}
    ${norm && html`<line class="norm" x2="100%" y1="${y(norm.value)}%" y2="${y(norm.value)}%" />`}
    ${cursor !== undefined &&
    html`<line class="cursor" x1="${x(cursor)}%" x2="${x(cursor)}%" y2="100%" />`}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${lines.map(
        ({ seat, points, faint }) =>
          html`<polyline
            class=${faint ? "faint" : ""}
            style=${crayon(seat)}
            points=${points.map(([step, value]) => `${x(step)},${y(value)}`).join(" ")}
          />`,
      )}
    </svg>
    ${norm &&
    html`<text class="of-norm" x="100%" y="${y(norm.value)}%" dy="-5">${norm.text}</text>`}
    ${dots.map(
      ({ step, value, seat, grade }) =>
        html`<circle
          style=${crayon(seat)}
          data-grade=${grade}
          cx="${x(step)}%"
          cy="${y(value)}%"
          r="4"
        />`,
    )}
  </svg>`;
}

/**
 * A few round numbers, from below all the values to above them.
 * @param {number[]} values
 */
export function levelsAround(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gap = roundGap((most - least) / 6);
  const first = Math.floor(least / gap);
  const count = Math.max(Math.ceil(most / gap) - first, 1) + 1;
  return Array.from({ length: count }, (_, nth) => (first + nth) * gap);
}

/** The first of 1, 2, 5, 10, 20, 50… that is no smaller. @param {number} least */
export function roundGap(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}
