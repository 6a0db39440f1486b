import { api } from "../shell/api.js";
import { useLoaded } from "../shell/loaded.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Dialog } from "./dialog.js";
import { Hand } from "./dice.js";
import { FileLink } from "./file-link.js";
import { Icon } from "./icon.js";
import { Loading, Problem } from "./notices.js";

/** @import { Rules, Section } from "../shell/answers.js" */

/**
 * A game as it was agreed, and its sheet to print.
 * @param {object} props
 * @param {(part: "rules" | "sheet") => string} props.pathOf
 * @param {Rules} [props.known]
 * @param {() => void} props.onClose
 */
export function Rulebook({ pathOf, known, onClose }) {
  const load = async () => known ?? api(pathOf("rules"));
  const { value: rules = known, error, retry } = useLoaded(load, [known]);
  return html`<${Dialog} title=${rules?.name ?? t("page-rules")} onClose=${onClose}>
    <${Problem} error=${error} retry=${retry} />
    ${rules
      ? html`<${Book} rules=${rules} sheet=${pathOf("sheet")} />`
      : !error && html`<${Loading} />`}
  <//>`;
}

/** @param {{rules: Rules, sheet: string}} props */
function Book({ rules: { name, rulebook: book }, sheet }) {
  const [box, , points, example] = book.headings;
  return html`<div class="rulebook stack">
    ${book.about && html`<p>${book.about}</p>`}
    <${FileLink} class="button" shown path=${sheet} name="${name}.pdf">
      <${Icon} name="print" />${t("page-print")}
    <//>
    ${book.agreed.length > 0 &&
    html`<${Part} heading=${t("page-house-rules")} paragraphs=${book.agreed} />`}
    <${Part} ...${book.playing} />
    <table>
      <thead>
        <tr>
          ${[box, points, example].map((heading) => html`<th class="caption">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${book.boxes.map(
          (row) =>
            html`<tr>
              <th scope="row">${row.name}<small>${row.dice}</small></th>
              <td><small>${row.points}</small></td>
              <td>
                <${Hand} dice=${row.example} /> <span class="written">${row.example_points}</span>
              </td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${book.sections.map((section) => html`<${Part} ...${section} />`)}
  </div>`;
}

/** @param {Section} props */
function Part({ heading, paragraphs }) {
  return html`<section>
    <h3>${heading}</h3>
    ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
  </section>`;
}
