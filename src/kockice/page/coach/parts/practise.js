import { html } from "../../shell/preact.js";
import { linkTo } from "../../shell/site.js";
import { t } from "../../shell/words.js";
import { queryOf } from "./position.js";

/** The link to puzzles of one kind of slip. @param {{agreed: {game: string, rules: Record<string, string>}, kind: string, look?: string}} props */
export function Practise({ agreed, kind, look }) {
  const label = t("slip-practise");
  return html`<a
    class=${look}
    href=${linkTo(`/coach/practice?${queryOf(agreed)}&kind=${kind}`)}
    aria-label="${label}: ${t(`slip-${kind}`)}"
    >${label}</a
  >`;
}
