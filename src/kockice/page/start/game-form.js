import { Choice } from "../parts/choice.js";
import { Problem } from "../parts/notices.js";
import { RulesButton } from "../parts/rules-button.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * The form for a new game: which game, further fields, and Play.
 * @param {object} props
 * @param {import("../shell/answers.js").Game[]} props.games
 * @param {string} props.game
 * @param {Record<string, string>} props.house
 * @param {object} props.rulebook Its props.
 * @param {ReturnType<typeof import("../shell/action.js").useAction>} props.action
 * @param {(game: string) => void} props.onGame
 * @param {() => Promise<unknown>} props.onPlay
 * @param {unknown} props.children
 */
export function GameForm({ games, game, house, rulebook, action, onGame, onPlay, children }) {
  /** @param {Event} submit */
  function onSubmit(submit) {
    submit.preventDefault();
    action.run(onPlay);
  }

  return html`<form class="paper stack new-table" novalidate onSubmit=${onSubmit}>
    <div class="heading">
      <h2>${t("start-new")}</h2>
      <${RulesButton} labelled ...${rulebook} />
    </div>
    <${Choice}
      look="cards"
      legend=${t("start-game")}
      options=${games.map(({ id, name, rounds }) => ({
        value: id,
        label: html`<span class="written">${name}</span>`,
        note: t("start-rounds", { rounds }),
      }))}
      value=${game}
      onChange=${onGame}
    />
    <p class="note about">
      ${Object.keys(house).length
        ? t("start-own-rules")
        : games.find(({ id }) => id === game)?.about}
    </p>
    ${children}
    <div class="stack begin">
      <${Problem} error=${action.error} />
      <button class="button primary" aria-disabled=${String(action.busy)}>
        ${t("start-play")}
      </button>
    </div>
  </form>`;
}
