import { Loading, Problem } from "../../parts/notices.js";
import { refusedWith } from "../../shell/api.js";
import { html } from "../../shell/preact.js";

/**
 * What stands in for an answer. A refusal for good gets no button to try again.
 * @param {{error?: Error, retry: () => void, children?: unknown}} props
 */
export function Waiting({ error, retry, children }) {
  if (!error) return html`<${Loading}>${children}<//>`;
  const final = refusedWith(error, 403, 404, 410, 413, 422);
  return html`<${Problem} error=${error} retry=${final ? undefined : retry} />`;
}
