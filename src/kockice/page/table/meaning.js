/** What a finished game means to the people at this device. */

import { endOf, runOfDays, unaidedTotals } from "../coach/history/records.js";
import { noteResult, storedResults } from "../coach/history/results.js";
import { isWhole, ruleSetOf } from "../coach/history/tally.js";
import { serverTime } from "../shell/api.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useEffect } from "../shell/preact.js";
import { IS_APP } from "../shell/site.js";
import { audio, isLively } from "../shell/sound.js";
import { t } from "../shell/words.js";
import { fanfare } from "./sounds.js";

/**
 * @import { Placing, Result } from "../coach/history/results.js"
 * @import { Sitting } from "../sitting/sitting.js"
 */

const JUST_NOW_SECONDS = 10;

/** @param {{sitting: Sitting}} props */
export function Meaning({ sitting: { table, keys } }) {
  const { id, version } = table;
  // The result is kept for My games too. The totals come first, for nobody may stay for the review.
  const { value: results = [] } = useLoaded(async () => {
    await noteResult(id, false);
    if (!IS_APP) noteResult(id, true).catch(() => {});
    return storedResults();
  }, [version]);
  const result = results.find((each) => each.id === id && each.version === version);
  const earlier = results.filter(
    (each) => result && each.id !== id && endOf(each) <= endOf(result),
  );
  const lines = [...keys.ofSeat.keys()].flatMap((seat) => {
    const placing = result?.players[seat];
    return result && placing && isWhole(result, placing) ? [lineOf(result, placing, earlier)] : [];
  });
  const isFresh = result && serverTime() - endOf(result) < JUST_NOW_SECONDS;
  const cheers = Boolean(isFresh) && lines.some(({ isRecord }) => isRecord);
  useEffect(() => void (cheers && isLively.value && audio && fanfare(audio)), [cheers]);
  const isToday =
    result && new Date(1000 * endOf(result)).toDateString() === new Date().toDateString();
  const days = isToday && !result.ended ? runOfDays(results) : 0;
  if (!lines.length && days < 2) return null;
  return html`<ul class="meaning">
    ${lines.map(
      ({ name, text, isRecord }) =>
        html`<li>
          ${isRecord && html`<b class="record">${t("ending-record")}</b>`}
          <span>${table.players.length > 1 && html`<b><bdi>${name}</bdi>: </b>`}${text}</span>
        </li>`,
    )}
    ${days > 1 && html`<li><mark>${t("ending-run", { days })}</mark></li>`}
  </ul>`;
}

/** @type {(result: Result, placing: Placing, earlier: Result[]) => {name: string, text: string, isRecord?: boolean}} */
function lineOf(result, { name, total, hinted }, earlier) {
  const totals = unaidedTotals(earlier, ruleSetOf(result), name);
  const [best] = totals;
  if (hinted) return { name, text: t("ending-hinted") };
  if (!totals.length) return { name, text: t("ending-first") };
  if (total > best) return { name, text: t("ending-record-note", { best }), isRecord: true };
  if (total === best) return { name, text: t("ending-level") };
  const place = 1 + totals.filter((other) => other > total).length;
  return { name, text: t("ending-place", { place, games: totals.length + 1, best }) };
}
