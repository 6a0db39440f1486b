import { Choice } from "../parts/choice.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * @param {object} props
 * @param {import("../shell/answers.js").Game[]} props.games
 * @param {string} props.game
 * @param {Record<string, string>} props.house
 * @param {(game: string) => void} props.onChange
 */
export function GameChoice({ games, game, house, onChange }) {
  return html`<${Choice}
      look="cards"
      legend=${t("start-game")}
      options=${games.map(({ id, name, rounds }) => ({
        value: id,
        label: html`<span class="written">${name}</span>`,
        note: t("start-rounds", { rounds }),
      }))}
      value=${game}
      onChange=${onChange}
    />
    <p class="note about">
      ${Object.keys(house).length
        ? t("start-own-rules")
        : games.find(({ id }) => id === game)?.about}
    </p>`;
}
