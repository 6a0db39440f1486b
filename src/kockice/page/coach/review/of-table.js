import { Frame } from "../../parts/frame.js";
import { api, useApi } from "../../shell/api.js";
import { html } from "../../shell/preact.js";
import { t } from "../../shell/words.js";
import { Waiting } from "../parts/waiting.js";
import { Reviewed } from "./review.js";

/** @param {{id: string, query: URLSearchParams}} props */
export function TableReview({ id, query }) {
  const { value: review, ...loading } = useApi(`/tables/${id}/review?hasty=true`);
  const whole = (/** @type {AbortSignal} */ signal) => api(`/tables/${id}/review`, { signal });
  const back = `/t/${id}`;
  if (review)
    return html`<${Reviewed} review=${review} whole=${whole} query=${query} back=${back} />`;
  return html`<${Frame} title=${t("study-title")} back=${back} look="desk">
    <${Waiting} ...${loading}>${t("study-working")}<//>
  <//>`;
}
