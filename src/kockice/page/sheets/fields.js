/** What the editor's dialogs are made of. */

import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { html, useState } from "../shell/preact.js";
import { language, t } from "../shell/words.js";

/**
 * @import { Draft, Drafting, Preview } from "../shell/answers.js"
 *
 * @typedef {object} Editing
 * @property {Draft} draft
 * @property {Preview} preview
 * @property {Drafting} parts What can be put into the draft.
 * @property {(changes: Partial<Draft>) => void} change
 * @property {(part: string) => void} open Named as a fault's part is, or `column:N`, or `add:ROW`.
 */

/**
 * An emptied field stands for 0.
 * @param {{label: string, value: number, onChange: (value: number) => void}} props
 */
export function NumberField({ label, value, onChange }) {
  const [isEmpty, setEmpty] = useState(false);
  /** @param {{target: HTMLInputElement}} input */
  function onInput({ target }) {
    setEmpty(!target.value);
    onChange(Math.trunc(Math.min(Math.max(Number(target.value), -1), 9999)));
  }
  return html`<label class="field">
    <span class="caption">${label}</span>
    <input
      type="number"
      inputmode="numeric"
      value=${isEmpty ? "" : value}
      onInput=${onInput}
      onFocus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()}
      onBlur=${() => setEmpty(false)}
    />
  </label>`;
}

/** @param {{label: string, value: string, placeholder?: string, onChange: (value: string) => void}} props */
export function TextField({ label, onChange, ...props }) {
  return html`<label class="field">
    <span class="caption">${label}</span>
    <input
      autocomplete="off"
      ...${props}
      onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => onChange(target.value)}
    />
  </label>`;
}

/**
 * A typed name is the same in every language. With none, the usual one stands.
 * @param {{name: Record<string, string> | null, usual: string, onChange: (name: Record<string, string> | null) => void}} props
 */
export function NameField({ name, usual, onChange }) {
  const isTyped = name && Object.keys(name).length === 1;
  return html`<${TextField}
    label=${t("editor-name")}
    lang=${language.value}
    value=${isTyped ? name.en : ""}
    placeholder=${usual}
    onChange=${(/** @type {string} */ typed) => onChange(typed ? { en: typed } : null)}
  />`;
}

/** @param {{label: string, icon?: string, onClick: () => void, disabled?: boolean}} props */
export function Act({ label, icon = "plus", ...props }) {
  return html`<button type="button" class="button" ...${props}>
    <${Icon} name=${icon} />${label}
  </button>`;
}

/** @param {{label: string, onClick: () => void}} props */
export function Cross({ label, onClick }) {
  return html`<button type="button" class="round" aria-label=${label} onClick=${onClick}>
    <${Icon} name="close" />
  </button>`;
}

/** @param {{preview: Preview, part: string}} props */
export function Fault({ preview: { fault }, part }) {
  return fault?.part === part && html`<p class="problem" role="alert">${fault.text}</p>`;
}

/** @param {{editing: Editing, title: string, part: string, onRemove?: () => void, children: unknown}} props */
export function PartDialog({ editing: { preview, open }, title, part, onRemove, children }) {
  const close = () => open("");
  return html`<${Dialog} title=${title} onClose=${close}>
    ${children}
    <${Fault} preview=${preview} part=${part} />
    <div class="row even">
      ${onRemove &&
      html`<${Act}
        icon="bin"
        label=${t("editor-remove")}
        onClick=${() => (onRemove(), close())}
      />`}
      <button type="button" class="button primary" onClick=${close}>${t("editor-done")}</button>
    </div>
  <//>`;
}
