import { html, useEffect, useRef, useState } from "../shell/preact.js";

/** @param {{first?: string, label: string, button: string, onName: (name: string) => void}} props */
export function NameForm({ first = "", label, button, onName }) {
  const [name, setName] = useState(first);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  // The form has taken the place of the button that asked for it.
  useEffect(() => {
    if (first && document.activeElement === document.body) field.current?.focus();
  }, []);
  /** @param {Event} submit */
  function onSubmit(submit) {
    submit.preventDefault();
    onName(name);
  }
  return html`<form class="name-form" onSubmit=${onSubmit}>
    <input
      ref=${field}
      maxlength="40"
      autocapitalize="words"
      autocomplete="off"
      aria-label=${label}
      placeholder=${label}
      value=${name}
      onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => setName(target.value)}
    />
    <button class="button">${button}</button>
  </form>`;
}
