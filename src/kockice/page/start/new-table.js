/** The form that makes a table. It opens as it was left. */

import { Choice } from "../parts/choice.js";
import { HouseRules } from "../parts/house-rules.js";
import { useAction } from "../shell/action.js";
import { api, gamePath, refusedWith } from "../shell/api.js";
import { addKey, drawnFor, recall, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { IS_APP } from "../shell/site.js";
import { noteSalt } from "../shell/witness.js";
import { t } from "../shell/words.js";
import { GameForm } from "./game-form.js";
import { FIRST_SEATS, named, Seats } from "./seats.js";

/**
 * @import { Games } from "../shell/answers.js"
 * @import { Seat } from "./seats.js"
 *
 * @typedef {object} Choices
 * @property {string} game
 * @property {Record<string, Record<string, string>>} house The house rules of each game.
 * @property {"virtual" | "real"} dice
 * @property {Seat[]} seats
 * @property {boolean | null} hints Null until chosen: on for a person alone, off between people.
 * @property {number | null} tutor
 */

/** @type {Choices} */
const AT_FIRST = {
  game: "",
  house: {},
  dice: "virtual",
  seats: FIRST_SEATS,
  hints: null,
  tutor: null,
};
const TUTOR_LOSSES = [2, 5, 10];

const remembered = () => ({ ...AT_FIRST, ...recall("choices", {}) });
const countPeople = (/** @type {Seat[]} */ seats) => seats.filter((seat) => !seat.bot).length;

/** @param {{offer: Games}} props */
export function NewTable({ offer: { games, levels, faults } }) {
  const [choices, setChoices] = useState(remembered());
  const action = useAction();
  const game = (games.find(({ id }) => id === choices.game) ?? games[0]).id;
  const house = choices.house[game] ?? {};
  const hints = choices.hints ?? countPeople(choices.seats) < 2;

  /** @param {Partial<Choices>} change */
  function choose(change) {
    remember("choices", { ...remembered(), ...change });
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
    remember("choices", { ...remembered(), house: { ...remembered().house, [game]: rules } });
  }

  /** Help that one took alone is not thereby agreed between people. @param {Seat[]} seats */
  function seat(seats) {
    const joined = countPeople(choices.seats) < 2 && countPeople(seats) >= 2;
    choose({ seats, ...(joined && { hints: null, tutor: null }) });
  }

  return html`<${GameForm}
    games=${games}
    game=${game}
    house=${house}
    rulebook=${{ pathOf: (/** @type {string} */ part) => gamePath(game, part, house) }}
    action=${action}
    onGame=${(/** @type {string} */ id) => choose({ game: id })}
    onPlay=${() => makeTable({ ...choices, game, hints }, house)}
  >
    ${faults.map((fault) => html`<p class="problem note">${fault}</p>`)}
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
      <${Help} hints=${hints} tutor=${choices.tutor} choose=${choose} />
    </div>
  <//>`;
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

/**
 * @param {Choices} choices
 * @param {Record<string, string>} rules
 */
async function makeTable({ game, dice, seats, hints, tutor }, rules) {
  const asked = { game, rules, dice, seats: named(seats), hints, tutor };
  const { key, salt, forget } = drawnFor(JSON.stringify(asked));
  const { id } = await api("/tables", { body: { ...asked, key, salt }, seconds: 15 }).catch(
    (error) => {
      if (refusedWith(error, 409, 422)) forget();
      throw error;
    },
  );
  addKey(id, key);
  noteSalt(id, salt);
  forget();
  go(`/t/${id}`);
}
