/** The rounds in which games with the same dice parted. */

import { Hand } from "../parts/dice.js";
import { html, useState } from "../shell/preact.js";
import { listed, t } from "../shell/words.js";

/** @import { Parting } from "../shell/answers.js" */

const AT_FIRST = 3;

/** @param {{partings: Parting[]}} props */
export function Partings({ partings }) {
  const [most, setMost] = useState(AT_FIRST);
  return html`${partings.slice(0, most).map((parting) => html`<${Parted} ...${parting} />`)}
  ${partings.length > most &&
  html`<button type="button" class="button" onClick=${() => setMost(Infinity)}>
    ${t("challenge-partings-all", { count: partings.length })}
  </button>`}`;
}

/** @param {Parting} parting */
function Parted({ round, dice, ways }) {
  return html`<div class="parting">
    <h3>${t("company-round", { round })} <${Hand} dice=${dice} /></h3>
    <dl>
      ${ways.map(
        (way) =>
          html`<dt>${listed(way.names)}</dt>
            <dd>
              ${way.keeps.map(
                (kept) =>
                  html`<span
                    >${kept.length
                      ? html`${t("company-kept")} <${Hand} dice=${kept} />`
                      : t("company-kept-none")}${" →"}</span
                  >`,
              )}
              ${way.keeps.length > 0 && html`<${Hand} dice=${way.dice} />`}
              <b>${way.write}</b>
            </dd>`,
      )}
    </dl>
  </div>`;
}
