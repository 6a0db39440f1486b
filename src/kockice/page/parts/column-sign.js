import { html } from "../shell/preact.js";

/**
 * What paper has at the head of a kind of column: arrows, or a letter.
 * @param {{kind: import("../shell/answers.js").ColumnKind}} props
 */
export function ColumnSign({ kind: { sign } }) {
  const look = sign.includes("\n") ? "column-sign stacked" : "column-sign";
  return html`<span class=${look} aria-hidden="true">${sign}</span>`;
}
