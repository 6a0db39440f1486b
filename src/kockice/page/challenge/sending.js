/** From a finished game to a link: a challenge, its answer, or the result of the day. */

import { unnamedNumber } from "../coach/history/tally.js";
import { queryOf } from "../coach/parts/position.js";
import { ScreenLink } from "../menu/invitation.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { NameForm } from "../parts/name-form.js";
import { Loading, Problem } from "../parts/notices.js";
import { nameOf } from "../parts/places.js";
import { api } from "../shell/api.js";
import { recall, remember } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { spellDate, t } from "../shell/words.js";
import { challengeOf } from "./played.js";

/**
 * @import { Challenge, Rules, Table } from "../shell/answers.js"
 * @import { Sitting } from "../sitting/sitting.js"
 * @import { Played } from "./played.js"
 */

/** @param {string} day */
export const spellDay = (day) =>
  spellDate(new Date(day), { day: "numeric", month: "long", timeZone: "UTC" });

/** At an ending, for the games that can be played again alone. @param {{sitting: Sitting}} props */
export function Challenging({ sitting: { table, rules, keys } }) {
  const { id, players } = table;
  const isCalled = players.length > 1 && rules.heads.some((head) => head.id === "called");
  const isWhole = (/** @type {number} */ seat) =>
    !players[seat].stand_in_turns &&
    (Object.keys(players[seat].boxes).length === table.rounds || table.big_general === seat);
  const isUsual =
    table.dice === "virtual" &&
    !table.sealed &&
    !isCalled &&
    !players.some(({ resigned }) => resigned);
  const games = [...keys.ofSeat.keys()]
    .filter(isWhole)
    .map((seat) => ({ table: id, seat, name: players[seat].name }));
  const isOffered = isUsual && games.length > 0;
  const load = async () => (isOffered && table.challenge ? challengeOf(games[0]) : undefined);
  const { value: challenge } = useLoaded(load, [isOffered]);
  return (
    isOffered &&
    (challenge || !table.challenge) &&
    html`<${Sending} games=${games} challenge=${challenge} />`
  );
}

/**
 * Items of a menu.
 * @param {object} props
 * @param {(Played & {name?: string})[]} props.games To choose from.
 * @param {Challenge} [props.challenge] The one that was played, if any.
 */
export function Sending({ games, challenge }) {
  const [opened, open] = useState("");
  const [chosen, choose] = useState(/** @type {Played | null} */ (null));
  const game = games.length > 1 ? chosen : games[0];
  const purpose = Number(challenge?.results.length) > 1 ? "back" : "friend";
  const title = opened && t(`challenge-${opened}`);
  return html`${challenge?.day &&
    html`<button type="button" onClick=${() => open("share")}>
      <${Icon} name="link" />${t("challenge-share")}
    </button>`}
    <button type="button" onClick=${() => open(purpose)}>
      <${Icon} name="flag" />
      <span
        >${t(`challenge-${purpose}`)}${purpose === "friend" &&
        html`<small>${t("challenge-friend-note")}</small>`}</span
      >
    </button>
    ${opened &&
    html`<${Dialog} title=${title} onClose=${() => (open(""), choose(null))}>
      ${!game
        ? html`<h3>${t("challenge-whose")}</h3>
            <div class="menu">
              ${games.map(
                (each) =>
                  html`<button type="button" onClick=${() => choose(each)}>
                    <bdi>${each.name}</bdi>
                  </button>`,
              )}
            </div>`
        : opened === "share"
          ? html`<${OfTheDay} game=${game} challenge=${challenge} />`
          : html`<${Link} game=${game} isAnswer=${opened === "back"} />`}
    <//>`}`;
}

/** A player who gave no name is asked for one. @param {{game: Played, isAnswer: boolean}} props */
function Link({ game, isAnswer }) {
  const [given, give] = useState("");
  async function load() {
    /** @type {Table} */
    const { players } = await api(`/tables/${game.table}`);
    const own = nameOf(players[game.seat]);
    const name = given || (unnamedNumber(own) ? "" : own);
    if (!name) return null;
    return challengeOf(game, { name });
  }
  const { value: challenge, error, retry } = useLoaded(load, [given]);
  /** @param {string} name */
  const onName = (name) => (remember("name", name.trim()), give(name.trim()));
  if (challenge === null) {
    return html`<h3>${t("menu-your-name")}</h3>
      <${NameForm}
        first=${recall("name", "")}
        label=${t("menu-your-name")}
        button=${t("challenge-make")}
        onName=${onName}
      />
      <${Problem} error=${error} />`;
  }
  if (!challenge)
    return error ? html`<${Problem} error=${error} retry=${retry} />` : html`<${Loading} />`;
  return html`<${ScreenLink}
    nearOnly=${t("challenge-near-only")}
    path="/challenge#${challenge.code}"
    note=${t(isAnswer ? "challenge-back-note" : "challenge-send-note")}
    message=${t(isAnswer ? "challenge-back-message" : "challenge-message", {
      game: challenge.game,
    })}
  />`;
}

/** A device's own game is the last of a challenge. @param {{game: Played, challenge: Challenge}} props */
function OfTheDay({ game: { table }, challenge: { game, day, results } }) {
  /** @type {{value?: Rules, error?: Error}} */
  const { value: rules, error } = useLoaded(() => api(`/tables/${table}/rules`), []);
  if (!rules) return error ? html`<${Problem} error=${error} />` : html`<${Loading} />`;
  const { total, big_general: isOutright } = results[results.length - 1];
  const told = {
    game,
    day: spellDay(String(day)),
    total: isOutright ? t("game-big-general") : t("page-points", { points: total }),
  };
  return html`<${ScreenLink}
    nearOnly=${t("challenge-near-only")}
    path="/today?${queryOf({ game: rules.reference, rules: rules.house_rules })}"
    note=${t("challenge-share-note")}
    message=${t("challenge-share-message", told)}
  />`;
}
