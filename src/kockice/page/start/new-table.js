/** The form that makes a table of one game. It opens as it was left. */

import { Choice } from "../parts/choice.js";
import { Frame } from "../parts/frame.js";
import { useGames } from "../parts/games.js";
import { HouseRules } from "../parts/house-rules.js";
import { Loading, Problem } from "../parts/notices.js";
import { RulesButton } from "../parts/rules-button.js";
import { useAction } from "../shell/action.js";
import { gamePath } from "../shell/api.js";
import { html, useState } from "../shell/preact.js";
import { IS_APP } from "../shell/site.js";
import { t } from "../shell/words.js";
import { hasHints, isAlone, makeTable, rememberChoice, remembered } from "./choices.js";
import { Seats } from "./seats.js";
import { SheetChoice } from "./sheet-choice.js";

/**
 * @import { Game, Games } from "../shell/answers.js"
 * @import { Choices, Seat } from "./choices.js"
 */

const TUTOR_LOSSES = [2, 5, 10];

/** @param {{query: URLSearchParams}} props */
export function NewTable({ query }) {
  const { value: offer, error, retry } = useGames();
  const chosen =
    offer && (offer.games.find(({ id }) => id === query.get("game")) ?? offer.games[0]);
  return html`<${Frame} title=${t("start-new")}>
    <${Problem} error=${error} retry=${retry} />
    ${chosen ? html`<${Form} offer=${offer} chosen=${chosen} />` : !error && html`<${Loading} />`}
  <//>`;
}

/** @param {{offer: Games, chosen: Game}} props */
function Form({ offer: { games, levels }, chosen }) {
  const [choices, setChoices] = useState(remembered());
  const action = useAction();
  const game = chosen.id;
  const house = choices.house[game] ?? {};

  /** @param {Partial<Choices>} change */
  function choose(change) {
    rememberChoice(change);
    setChoices({ ...choices, ...change });
    action.clear();
  }

  /** House rules are remembered only once the server has allowed them. @param {Record<string, string>} rules */
  function tryRules(rules) {
    setChoices({ ...choices, house: { ...choices.house, [game]: rules } });
    action.clear();
  }

  /** @param {Record<string, string>} rules */
  function rememberRules(rules) {
    rememberChoice({ house: { ...remembered().house, [game]: rules } });
  }

  /** Help that one took alone is not thereby agreed between people. @param {Seat[]} seats */
  function seat(seats) {
    const joined = isAlone(choices.seats) && !isAlone(seats);
    choose({ seats, ...(joined && { hints: null, tutor: null }) });
  }

  /** @param {Event} submit */
  function onSubmit(submit) {
    submit.preventDefault();
    action.run(() => makeTable({ ...choices, game }));
  }

  return html`<form class="paper stack new-table" novalidate onSubmit=${onSubmit}>
    <div class="heading">
      <h2><bdi>${chosen.name}</bdi></h2>
      <${RulesButton}
        labelled
        pathOf=${(/** @type {string} */ part) => gamePath(game, part, house)}
      />
    </div>
    <${SheetChoice} games=${games} chosen=${chosen} house=${house} />
    <${Seats} seats=${choices.seats} levels=${levels} onChange=${seat} />
    <div class="field">
      <${Choice}
        legend=${t("page-dice")}
        options=${["virtual", "real"].map((value) => ({ value, label: t(`start-dice-${value}`) }))}
        value=${choices.dice}
        onChange=${(/** @type {Choices["dice"]} */ dice) => choose({ dice })}
      />
      ${choices.dice === "real" &&
      !IS_APP &&
      html`<small
        >${t(
          choices.seats.some(({ open }) => open)
            ? "start-dice-real-note-shared"
            : "start-dice-real-note",
        )}</small
      >`}
    </div>
    <div>
      <${HouseRules}
        key=${game}
        game=${game}
        house=${house}
        onChange=${tryRules}
        onAllowed=${rememberRules}
      />
      <${Help} hints=${hasHints(choices)} tutor=${choices.tutor} choose=${choose} />
    </div>
    <div class="stack begin">
      <${Problem} error=${action.error} />
      <button class="button primary" aria-disabled=${String(action.busy)}>
        ${t("start-play")}
      </button>
    </div>
  </form>`;
}

/**
 * @param {{hints: boolean, tutor: number | null, choose: (change: Partial<Choices>) => void}} props
 */
function Help({ hints, tutor, choose }) {
  const agreed = [hints && t("start-hints"), tutor !== null && t("start-tutor")].filter(Boolean);
  const off = t("start-off");
  return html`<details>
    <summary>${t("start-help")} <small>${agreed.join(" · ") || t("start-no-help")}</small></summary>
    <div class="stack">
      <${Choice}
        legend=${t("start-hints-question")}
        options=${[
          { value: false, label: off },
          { value: true, label: t("start-on") },
        ]}
        value=${hints}
        onChange=${(/** @type {boolean} */ value) => choose({ hints: value })}
      />
      <${Choice}
        legend=${t("start-tutor-question")}
        options=${[
          { value: null, label: off },
          ...TUTOR_LOSSES.map((value) => ({ value, label: t("page-points", { points: value }) })),
        ]}
        value=${tutor}
        onChange=${(/** @type {number | null} */ value) => choose({ tutor: value })}
      />
      <small>${t("start-help-note")}</small>
    </div>
  </details>`;
}
