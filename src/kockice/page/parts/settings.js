import { html, useState } from "../shell/preact.js";
import { isLively } from "../shell/sound.js";
import { useStore } from "../shell/store.js";
import { theme, THEMES, type, TYPES } from "../shell/theme.js";
import { language, LANGUAGES, speak, t } from "../shell/words.js";
import { Choice } from "./choice.js";

export function Settings() {
  const [wanted, want] = useState(language.value);
  /** The choice shows at once, and is taken back if its words can't be had. @param {string} tag */
  function choose(tag) {
    want(tag);
    speak(tag).catch(() => want(language.value));
  }
  const languages = Object.entries(LANGUAGES).map(([value, name]) => ({
    value,
    label: html`<span lang=${value}>${name}</span>`,
  }));
  return html`
    <${Choice}
      legend=${t("page-language")}
      options=${languages}
      value=${wanted}
      onChange=${choose}
    />
    <${Choice}
      legend=${t("page-theme")}
      options=${THEMES.map((value) => ({ value, label: t(`page-theme-${value}`) }))}
      value=${useStore(theme)}
      onChange=${(/** @type {string} */ value) => theme.set(value)}
    />
    <${Choice}
      legend=${t("page-type")}
      options=${TYPES.map((value) => ({ value, label: t(`page-type-${value}`) }))}
      value=${useStore(type)}
      onChange=${(/** @type {string} */ value) => type.set(value)}
    />
    <${Choice}
      legend=${t("page-lively")}
      options=${[true, false].map((value) => ({ value, label: t(`page-lively-${value}`) }))}
      value=${useStore(isLively)}
      onChange=${(/** @type {boolean} */ value) => isLively.set(value)}
    />
  `;
}
