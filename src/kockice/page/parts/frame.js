import { html, useEffect, useRef, useState } from "../shell/preact.js";
import { cameFrom } from "../shell/router.js";
import { linkTo } from "../shell/site.js";
import { t } from "../shell/words.js";
import { Dialog } from "./dialog.js";
import { Icon } from "./icon.js";
import { Settings } from "./settings.js";

/**
 * What every screen stands in: the bar with its title, and the main part.
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.subtitle]
 * @param {string | null} [props.back] Where the arrow leads; null for none.
 * @param {unknown} [props.tools] Buttons in place of that for the language and theme.
 * @param {string} [props.look] A class for the whole screen, such as "wide".
 * @param {string | null} [props.call] What wants the player's attention, for the tab's title.
 * @param {unknown} [props.children]
 */
export function Frame({ title, subtitle, back = "/", tools, look = "", call, children }) {
  const product = t("page-name");
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // The link that led here is gone, and a screen reader would be left nowhere.
  useEffect(() => {
    const lost = cameFrom() && document.activeElement === document.body;
    if (lost) heading.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    document.title = [...new Set([call && `● ${call}`, title, product])]
      .filter(Boolean)
      .join(" · ");
  }, [call, title, product]);
  return html`<div class="screen ${look}">
    <header class="bar">
      ${back &&
      html`<a class="round" rel="prev" href=${linkTo(back)} aria-label=${t("page-back")}
        ><${Icon} name="back"
      /></a>`}
      <h1 ref=${heading} tabindex="-1">
        <span class="clipped" style=${{ "--letters": title.length + (subtitle?.length ?? 0) * 0.8 }}
          >${title}</span
        >
        ${subtitle && html`<small>${subtitle}</small>`}
      </h1>
      ${tools ?? html`<${SettingsButton} />`}
    </header>
    <main>${children}</main>
  </div>`;
}

/**
 * The screen for an address that leads nowhere.
 * @param {{heading: string, note?: string, children?: unknown}} props
 */
export function DeadEnd({ heading, note, children }) {
  return html`<${Frame} title=${t("page-name")}>
    <div class="paper stack">
      <h2>${heading}</h2>
      ${note && html`<p>${note}</p>`} ${children}
      <a class="button primary" href=${linkTo("/")}>${t("page-home")}</a>
    </div>
  <//>`;
}

function SettingsButton() {
  const [open, setOpen] = useState(false);
  const title = t("page-settings");
  return html`
    <button type="button" class="round" aria-label=${title} onClick=${() => setOpen(true)}>
      <${Icon} name="globe" />
    </button>
    ${open && html`<${Dialog} title=${title} onClose=${() => setOpen(false)}><${Settings} /><//>`}
  `;
}
