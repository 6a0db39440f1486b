import { html } from "../../shell/preact.js";
import { Swatch } from "./crayons.js";

/**
 * Whose each line of a graph is. A press follows that player, and another lets go.
 * @param {object} props
 * @param {string} props.label
 * @param {{seat: number, name: string, value: string}[]} props.entries
 * @param {number | null} props.followed
 * @param {(seat: number | null) => void} props.onFollow
 */
export function Legend({ label, entries, followed, onFollow }) {
  return html`<div class="legend" role="group" aria-label=${label}>
    ${entries.map(
      ({ seat, name, value }) =>
        html`<button
          type="button"
          aria-pressed=${String(seat === followed)}
          onClick=${() => onFollow(seat === followed ? null : seat)}
        >
          <${Swatch} seat=${seat} /><bdi class="clipped" title=${name}>${name}</bdi> <b>${value}</b>
        </button>`,
    )}
    <small aria-hidden="true">${label}</small>
  </div>`;
}
