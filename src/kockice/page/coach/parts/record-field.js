/** The ways in for a record: typed or pasted, and as a file. */

import { Icon } from "../../parts/icon.js";
import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";

export const LONGEST_KEPT = 100_000;
const MOST_NUMBERED_LINES = 2000;
const EXAMPLE = `[Game "general"]
[Player "Ana"]
[Player "Bojan"]

Ana: 13356 (33) 23336 (333) 33355 full-house
Bojan: 23456 straight
Ana: sixes 18`;

/** A file's text, or "" unless it is small and in UTF-8 or in UTF-16 with its mark. @param {File} file */
export async function textOf(file) {
  if (file.size > LONGEST_KEPT) return "";
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\0") ? "" : text;
}

/** Is it a spreadsheet, which names no game? @type {(text: string, file?: File) => boolean} */
export function isSheet(text, file) {
  return text ? !/\[\s*(game|igra|игра)\s/i.test(text) : !/\.(zip|txt)$/i.test(file?.name ?? "");
}

/**
 * The lines are numbered, since a mistake is named by its line. A file that can't be shown stands
 * there by its name, until something is typed.
 * @param {{text: string, example?: string, file?: File, onChange: (text: string) => void}} props
 */
export function RecordField({ text, example = EXAMPLE, file, onChange }) {
  const rows = Math.min(Math.max(text.split("\n").length + 1, 9), MOST_NUMBERED_LINES);
  return html`<div class="numbered">
    <pre aria-hidden="true">${Array.from({ length: rows }, (_, at) => at + 1).join("\n")}</pre>
    <textarea
      aria-label=${t("study-record")}
      placeholder=${file?.name ?? example}
      required=${!file}
      rows=${rows}
      wrap="off"
      spellcheck=${false}
      autocapitalize="off"
      value=${text}
      onInput=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => onChange(target.value)}
    ></textarea>
  </div>`;
}

/** @param {{label: string, multiple?: boolean, onFiles: (files: File[]) => void}} props */
export function FileButton({ label, multiple, onFiles }) {
  /** The field is emptied, so that the same file can be chosen again once mended. @param {{target: HTMLInputElement}} change */
  function onChange({ target }) {
    if (target.files?.length) onFiles([...target.files]);
    target.value = "";
  }
  return html`<label class="button file">
    <${Icon} name="book" />${label}
    <input type="file" multiple=${multiple} onChange=${onChange} />
  </label>`;
}
