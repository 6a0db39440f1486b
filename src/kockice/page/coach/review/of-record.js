/** The review of a record that is pasted, chosen or dropped. */

import { Frame } from "../../parts/frame.js";
import { Icon } from "../../parts/icon.js";
import { Loading, Problem } from "../../parts/notices.js";
import { useAction } from "../../shell/action.js";
import { api } from "../../shell/api.js";
import { recall, remember } from "../../shell/device.js";
import { html, useEffect, useState } from "../../shell/preact.js";
import { go } from "../../shell/router.js";
import { useStore } from "../../shell/store.js";
import { language, t } from "../../shell/words.js";
import { Reviewed } from "./review.js";

/** @import { Review } from "../../shell/answers.js" */

const FORM = "/coach/review";
const MOST_NUMBERED_LINES = 2000;
const LONGEST_KEPT = 100_000;
const EXAMPLE = `[Game "general"]
[Player "Ana"]
[Player "Bojan"]

Ana: 13356 (33) 23336 (333) 33355 full-house
Bojan: 23456 straight
Ana: sixes 18`;

/** This tab's record, for a reload and the way back from another screen. @type {string | File} */
let latest = recall("record", "", "sessionStorage");

/** @param {{query: URLSearchParams}} props */
export function RecordReview({ query }) {
  const [review, setReview] = useState(/** @type {Review | null} */ (null));
  const { run, busy, error } = useAction();
  const shown = query.has("shown");

  /** @param {string | File} body */
  const fetchReview = (body) => run(async () => setReview(await api("/records/review", { body })));
  useEffect(() => void ((shown || review) && latest && fetchReview(latest)), [useStore(language)]);

  /**
   * @param {string} text
   * @param {File} [file] It goes as it is, for the server to judge its encoding and size.
   */
  async function submit(text, file) {
    if (!(await fetchReview(file ?? text))) return;
    latest = file ?? text;
    const kept = text.length <= LONGEST_KEPT ? text : "";
    remember("record", kept);
    remember("record", kept, "sessionStorage");
    go(`${FORM}?shown`);
  }

  if (shown && review) return html`<${Reviewed} review=${review} query=${query} back=${FORM} />`;
  return html`<${Frame} title=${t("study-title")}>
    ${shown && latest && !error && !review && busy
      ? html`<${Loading}>${t("study-working")}<//>`
      : html`<${RecordForm} busy=${busy} error=${error} onRecord=${submit} />`}
  <//>`;
}

/** @param {{busy: boolean, error: Error | null, onRecord: (text: string, file?: File) => void}} props */
function RecordForm({ busy, error, onRecord }) {
  const [text, setText] = useState(() => recall("record", recall("record", ""), "sessionStorage"));

  /** Its text fills the form, where a line that is refused can be found and mended. @param {File} file */
  async function open(file) {
    const opened = await textOf(file).catch(() => "");
    setText(opened);
    onRecord(opened, file);
  }

  /** @param {Event} submit */
  function onSubmit(submit) {
    submit.preventDefault();
    onRecord(text);
  }

  /** @param {DragEvent} drop */
  function onDrop(drop) {
    const file = drop.dataTransfer?.files[0];
    if (!file) return;
    drop.preventDefault();
    open(file);
  }

  /** Emptied, so that the same file can be chosen again once mended. @param {{target: HTMLInputElement}} change */
  function onFile({ target }) {
    if (target.files?.length) open(target.files[0]);
    target.value = "";
  }

  return html`<form
    class="paper stack"
    onSubmit=${onSubmit}
    onDragOver=${(/** @type {DragEvent} */ drag) => drag.preventDefault()}
    onDrop=${onDrop}
  >
    <h2>${t("study-question")}</h2>
    <p>${t("study-paste")}</p>
    <${NumberedText} text=${text} onChange=${setText} />
    <${Problem} error=${error} />
    <button class="button primary" aria-disabled=${String(busy)}>
      ${t(busy ? "study-working" : "study-go")}
    </button>
    <label class="button file">
      <${Icon} name="book" />${t("study-file")}
      <input type="file" onChange=${onFile} />
    </label>
    <p class="note">${t("study-own-games")} <a href="/coach/games">${t("study-my-games")}</a></p>
  </form>`;
}

/** Nothing, unless it is a modest text in UTF-8 or in UTF-16 with its mark. @param {File} file */
async function textOf(file) {
  if (file.size > LONGEST_KEPT) return "";
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\0") ? "" : text;
}

/**
 * The lines are numbered, since a mistake is named by its line.
 * @param {{text: string, onChange: (text: string) => void}} props
 */
function NumberedText({ text, onChange }) {
  const rows = Math.min(Math.max(text.split("\n").length + 1, 9), MOST_NUMBERED_LINES);
  return html`<div class="numbered">
    <pre aria-hidden="true">${Array.from({ length: rows }, (_, at) => at + 1).join("\n")}</pre>
    <textarea
      aria-label=${t("study-record")}
      placeholder=${EXAMPLE}
      required
      rows=${rows}
      wrap="off"
      spellcheck=${false}
      autocapitalize="off"
      value=${text}
      onInput=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => onChange(target.value)}
    ></textarea>
  </div>`;
}
