/** The last sheet, to play again with one tap, and what the player has made of it so far. */

import { runOfDays, unaidedTotals } from "../coach/history/records.js";
import { sheetOf, storedResults } from "../coach/history/results.js";
import { ruleSetOf } from "../coach/history/tally.js";
import { queryOf } from "../coach/parts/position.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { gamePath, useApi } from "../shell/api.js";
import { html } from "../shell/preact.js";
import { linkTo } from "../shell/site.js";
import { t } from "../shell/words.js";
import { makeTable, named, remembered } from "./choices.js";
import { formOf } from "./sheet-choice.js";

/** @import { Games, Rules } from "../shell/answers.js" */

/** @param {{offer: Games}} props */
export function Again({ offer: { games, levels } }) {
  const choices = remembered();
  const { id: game, name } = games.find(({ id }) => id === choices.game) ?? games[0];
  const house = choices.house[game] ?? {};
  const { run, busy, error } = useAction();
  /** @type {{value?: Rules}} */
  const { value: rules } = useApi(gamePath(game, "rules", house));
  const seats = named(choices.seats);
  const players = seats.map(
    (seat) => seat.name ?? levels.find(({ id }) => id === seat.bot)?.name ?? t("start-friend"),
  );
  const agreed = [
    players.join(", "),
    choices.dice === "real" && t("menu-real-dice"),
    ...(rules?.agreed ?? []),
  ];
  const results = storedResults();
  const me = seats.find((seat) => seat.name)?.name;
  const [best] = rules && me ? unaidedTotals(results, ruleSetOf(sheetOf(rules)), me) : [];
  const days = runOfDays(results);

  return html`<section class="paper stack again" aria-labelledby="again">
    <div class="heading">
      <div>
        <p class="caption">${t(choices.game ? "start-again" : "start-first")}</p>
        <h2 id="again"><bdi>${name}</bdi></h2>
        <p class="note">${agreed.filter(Boolean).join(" · ")}</p>
      </div>
      <a
        class="round"
        href=${linkTo(formOf(game))}
        aria-label=${t("start-change")}
        title=${t("start-change")}
      >
        <${Icon} name="pencil" />
      </a>
    </div>
    ${(best !== undefined || days > 0) &&
    html`<a class="feats" href=${linkTo("/coach/games")}>
      ${best !== undefined &&
      html`<span><b class="written numeral">${best}</b> ${t("start-best")}</span>`}
      ${days > 0 &&
      html`<span><b class="written numeral">${days}</b> ${t("start-run", { days })}</span>`}
    </a>`}
    <${Problem} error=${error} />
    <button
      type="button"
      class="button primary"
      aria-disabled=${String(busy)}
      onClick=${() => run(() => makeTable({ ...choices, game }))}
    >
      ${t("start-play")}
    </button>
    <div class="menu">
      <a href=${linkTo(`/today?${queryOf({ game, rules: house })}`)}>
        <${Icon} name="globe" />
        <span>${t("start-today")}<small>${t("start-today-note")}</small></span>
      </a>
    </div>
  </section>`;
}
