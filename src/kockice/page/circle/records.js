/** Games that were played elsewhere come in: records, spreadsheets, or a circle's ZIP file. */

import { inZone } from "../coach/history/periods.js";
import { FileButton, isSheet, RecordField, textOf } from "../coach/parts/record-field.js";
import { Frame } from "../parts/frame.js";
import { Loading, Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { recall, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { useAgreement } from "./agreeing.js";
import { Foreseen, Guests } from "./foreseen.js";
import { usePart } from "./visit.js";

/**
 * @import { Brought } from "../shell/answers.js"
 * @import { Source } from "./foreseen.js"
 * @import { Visit } from "./visit.js"
 */

const EXAMPLE = `Date;Ana;Bojan
2026-01-31;241;198
2026-02-07;205;233`;

/** @param {{visit: Visit, children: unknown}} props */
export function Records({ visit, children }) {
  const [text, setText] = useState(recall("typed-record", ""));
  const [sources, setSources] = useState(/** @type {Source[] | null} */ (null));
  const [brought, setBrought] = useState(/** @type {Brought[]} */ ([]));
  const isAsking = sources?.some(({ sheet }) => sheet);
  const { game, rules, fields } = useAgreement(usePart(visit, "/standings").value?.rule_sets ?? []);
  const { run, busy, error } = useAction();

  /** A card takes long to type, so a reload keeps it. @param {string} typed */
  function type(typed) {
    remember("typed-record", typed);
    setText(typed);
  }

  /** @type {(body: string | File, sheet: boolean) => Source} */
  const sourceOf = (body, sheet) => ({ body, sheet, name: body instanceof File ? body.name : "" });

  /** @type {(path: string, source: Source, settled: Record<string, string>) => Promise<any>} */
  function send(path, { body, sheet }, settled) {
    const query = inZone();
    if (sheet && game) query.set("game", game);
    for (const pair of Object.entries(sheet ? rules : {})) query.append("rule", pair.join("="));
    for (const pair of Object.entries(settled)) query.append("settle", pair.join("="));
    return visit.ask(`${path}?${query}`, { body });
  }

  /** @param {Source[]} chosen */
  function look(chosen) {
    setBrought([]);
    setSources(chosen);
  }

  /** A lone file's text fills the form, where a line that is refused can be mended. @param {File[]} files */
  async function open(files) {
    const texts = await Promise.all(files.map(textOf));
    if (files.length === 1 && !text) type(texts[0]);
    look(files.map((file, at) => sourceOf(file, isSheet(texts[at], file))));
  }

  /** @param {Event} submit */
  function onSubmit(submit) {
    submit.preventDefault();
    look([sourceOf(text, isSheet(text))]);
  }

  /** @param {[Source, Record<string, string>][]} ready */
  async function bring(ready) {
    const answers = [];
    for (const [source, settled] of ready) answers.push(await send("/records", source, settled));
    const [{ body }] = ready[0];
    if (body === text || (body instanceof File && text === (await textOf(body)))) type("");
    setBrought(answers);
    setSources(null);
    visit.refresh();
    scrollTo(0, 0);
  }

  const form = html`<form class="paper stack" onSubmit=${onSubmit}>
    <h2>${t("company-import")}</h2>
    <p>${t("company-import-note")}</p>
    <${RecordField} text=${text} example=${EXAMPLE} onChange=${type} />
    <button class="button primary">${t("company-import-look")}</button>
    <${FileButton} multiple label=${t("company-import-files")} onFiles=${open} />
  </form>`;

  return html`<${Frame} title=${visit.name} back="/c/${visit.id}">
    ${children} ${brought.length > 0 && html`<${Outcome} visit=${visit} brought=${brought} />`}
    ${sources && (game || !isAsking)
      ? html`<${Foreseen}
          sources=${sources}
          asked=${JSON.stringify([game, rules, visit.members])}
          foresee=${(/** @type {Source} */ source, /** @type {any} */ settled) =>
            send("/records/preview", source, settled)}
          visit=${visit}
          busy=${busy}
          onBring=${(/** @type {any} */ ready) => run(() => bring(ready))}
          onBack=${() => setSources(null)}
          error=${html`<${Problem} error=${error} />`}
          >${isAsking && fields}<//
        >`
      : sources
        ? html`<${Loading} />`
        : form}
  <//>`;
}

/** @param {{visit: Visit, brought: Brought[]}} props */
function Outcome({ visit, brought }) {
  const said = /** @type {const} */ (["new", "moved", "known"]).flatMap((fate) => {
    const count = brought.reduce((sum, each) => sum + each[fate], 0);
    return count ? t(`company-brought-${fate}`, { count }) : [];
  });
  return html`<section class="paper stack">
    <p role="status"><mark>${said.join(" ")}</mark></p>
    <${Guests} visit=${visit} names=${brought.flatMap(({ guests }) => guests)} />
    <a class="button" href="/c/${visit.id}">${t("company-standings")}</a>
  </section>`;
}
