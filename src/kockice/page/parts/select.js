import { html } from "../shell/preact.js";

/**
 * One of many values, under its caption.
 * @param {object} props
 * @param {string} props.label
 * @param {[value: string | number, name: string][]} props.options
 * @param {string | number} props.value
 * @param {(value: string) => void} props.onChange
 */
export function Select({ label, options, value, onChange }) {
  return html`<label class="field">
    <span class="caption">${label}</span>
    <select
      onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) => onChange(target.value)}
    >
      ${options.map(
        ([each, name]) => html`<option value=${each} selected=${each === value}>${name}</option>`,
      )}
    </select>
  </label>`;
}
