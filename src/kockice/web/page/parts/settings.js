import { useAction } from "../shell/action.js";
import { html } from "../shell/preact.js";
import { useStore } from "../shell/store.js";
import { theme, THEMES } from "../shell/theme.js";
import { language, LANGUAGES, speak, t } from "../shell/words.js";
import { Choice } from "./choice.js";
import { Problem } from "./notices.js";

/** The language and the theme. */
export function Settings() {
  const { run, error } = useAction();
  const languages = Object.entries(LANGUAGES).map(([value, name]) => ({
    value,
    label: html`<span lang=${value}>${name}</span>`,
  }));
  return html`
    <${Choice}
      legend=${t("page-language")}
      options=${languages}
      value=${useStore(language)}
      onChange=${(/** @type {string} */ tag) => run(() => speak(tag))}
    />
    <${Problem} error=${error} />
    <${Choice}
      legend=${t("page-theme")}
      options=${THEMES.map((value) => ({ value, label: t(`page-theme-${value}`) }))}
      value=${useStore(theme)}
      onChange=${(/** @type {string} */ value) => theme.set(value)}
    />
  `;
}
