import { html, useMemo } from "../shell/preact.js";

let groups = 0;

/**
 * One of a few values: side by side, or as a list when they have notes.
 * @template T
 * @param {object} props
 * @param {string} props.legend
 * @param {{value: T, label: unknown, note?: string}[]} props.options
 * @param {T} props.value
 * @param {(value: T) => void} props.onChange
 * @param {"segments" | "segments many" | "list" | "cards"} [props.look]
 */
export function Choice({ legend, options, value, onChange, look = "segments" }) {
  const name = useMemo(() => `choice-${++groups}`, []);
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="choice ${look}">
      ${options.map(
        (option) =>
          html`<label>
            <input
              type="radio"
              name=${name}
              value=${option.value}
              checked=${option.value === value}
              onChange=${() => onChange(option.value)}
            />
            <span class="choice-label">${option.label}</span>
            ${option.note && html`<small>${option.note}</small>`}
          </label>`,
      )}
    </div>
  </fieldset>`;
}
