/** Games that were played elsewhere come in as records. */

import { FileButton, RecordField, textOf } from "../coach/parts/record-field.js";
import { Frame } from "../parts/frame.js";
import { explain, Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { recall, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";

const EXAMPLE = `[Game "general"]
[Date "2026-01-31"]
[Player "Ana"]
[Player "Bojan"]

Ana: ones 3
Bojan: ones 2
Ana: twos 6`;

/** @param {{visit: import("./visit.js").Visit, children: unknown}} props */
export function Records({ visit, children }) {
  const [text, setText] = useState(recall("typed-record", ""));
  const [{ added, faults }, setOutcome] = useState({
    added: 0,
    faults: /** @type {string[]} */ ([]),
  });
  const { run, busy, error } = useAction();

  /** A card takes long to type, so a reload keeps it. @param {string} typed */
  function type(typed) {
    remember("typed-record", typed);
    setText(typed);
  }

  /** @param {Event} submit */
  function onSubmit(submit) {
    submit.preventDefault();
    setOutcome({ added: 0, faults: [] });
    run(async () => {
      await visit.ask("/records", { body: text });
      setOutcome({ added: 1, faults: [] });
      type("");
    });
  }

  /** A file that is refused doesn't stop the rest. @param {File[]} files */
  async function bring(files) {
    const outcome = { added: 0, faults: /** @type {string[]} */ ([]) };
    for (const file of files) {
      try {
        await visit.ask("/records", { body: file });
        outcome.added += 1;
      } catch (failure) {
        outcome.faults.push(`${file.name}: ${explain(/** @type {Error} */ (failure))}`);
        if (files.length === 1 && !text) type(await textOf(file));
      }
      setOutcome({ ...outcome });
    }
  }

  return html`<${Frame} title=${visit.name} back="/c/${visit.id}">
    ${children}
    <form class="paper stack" onSubmit=${onSubmit}>
      <h2>${t("company-import")}</h2>
      <p>${t("company-import-note")}</p>
      <${RecordField} text=${text} example=${EXAMPLE} onChange=${type} />
      <${Problem} error=${error} />
      ${faults.map(
        (/** @type {string} */ fault) => html`<p class="problem" role="alert">${fault}</p>`,
      )}
      <p role="status">
        ${added > 0 && html`<mark>${t("company-imported", { count: added })}</mark>`}
      </p>
      <button class="button primary" aria-disabled=${String(busy)}>
        ${t("company-import-go")}
      </button>
      <${FileButton}
        multiple
        label=${t("company-import-files")}
        onFiles=${(/** @type {File[]} */ files) => run(() => bring(files))}
      />
    </form>
  <//>`;
}
