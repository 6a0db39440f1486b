import { nameOf } from "../parts/places.js";
import { html } from "../shell/preact.js";
import { spellDate, t } from "../shell/words.js";

/**
 * A game in a list.
 * @param {object} props
 * @param {string} props.name
 * @param {import("../shell/answers.js").Table} props.table
 * @param {unknown} props.children What to say in place of whose turn it is.
 */
export function GameLine({ name: game, table, children }) {
  const { round, rounds, begun, finished, players, turn, moved } = table;
  const seated = players.filter((player) => !player.open);
  const day = spellDate(new Date(1000 * moved), { day: "numeric", month: "short" });
  const awaited = begun
    ? t("page-turn-of", { name: nameOf(players[turn.seat]) })
    : t("start-waiting");
  return html`<span>
      <b>${game}</b>
      ${begun && !finished && ` · ${t("page-round", { round, rounds })}`}
    </span>
    <small class="clipped"
      >${seated.map(({ name, total }) => `${name}: ${total}`).join(" · ")}</small
    >
    <small class="clipped">${`${day} · `}${children || awaited}</small>`;
}
