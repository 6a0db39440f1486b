/** The period of the standings: one that is under way, or a past year or month, as 2025 or 2025-3. */

import { PERIODS } from "../coach/history/periods.js";
import { Choice } from "../parts/choice.js";
import { Select } from "../parts/select.js";
import { html } from "../shell/preact.js";
import { spellDate, t } from "../shell/words.js";

/** As the API takes them. @type {(period: string) => Record<string, string>} */
export function boundsOf(period) {
  const seconds = (/** @type {Date} */ date) => String(Number(date) / 1000);
  if (period in PERIODS) return { since: seconds(PERIODS[period](new Date())) };
  const [year, month] = period.split("-").map(Number);
  const [first, last] = month ? [month, month] : [1, 12];
  return { since: seconds(new Date(year, first - 1)), until: seconds(new Date(year, last)) };
}

/** @param {{value: string, earliest: number, onChange: (period: string) => void}} props */
export function Period({ value, earliest, onChange }) {
  const [now, first] = [new Date(), new Date(1000 * earliest)];
  /** @type {string[][]} */
  const past = [];
  for (let back = 1; new Date(now.getFullYear(), now.getMonth() - back + 1) > first; back++) {
    const month = new Date(now.getFullYear(), now.getMonth() - back);
    const year = String(month.getFullYear());
    if (month.getMonth() === 11) past.push([year, year]);
    const name = spellDate(month, { month: "long", year: "numeric" });
    past.push([`${year}-${month.getMonth() + 1}`, name]);
  }
  return html`<${Choice}
      legend=${t("company-period")}
      options=${Object.keys(PERIODS).map((period) => ({
        value: period,
        label: t(`company-period-${period}`),
      }))}
      value=${value}
      onChange=${onChange}
    />
    ${past.length > 0 &&
    html`<${Select}
      key=${value in PERIODS}
      label=${t("company-earlier")}
      options=${[["ever", "–"], ...past]}
      value=${value}
      onChange=${onChange}
    />`}`;
}
