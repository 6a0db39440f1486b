import { queryOf } from "../coach/parts/position.js";
import { Choice } from "../parts/choice.js";
import { isOwn } from "../parts/games.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/notices.js";
import { RulesButton } from "../parts/rules-button.js";
import { Select } from "../parts/select.js";
import { html } from "../shell/preact.js";
import { linkTo } from "../shell/site.js";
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

  const chosen = games.find(({ id }) => id === game);
  const family = chosen?.base ?? game;
  const sheets = games.filter(({ id, base }) => family === id || family === base);
  return html`<form class="paper stack new-table" novalidate onSubmit=${onSubmit}>
    <div class="heading">
      <h2>${t("start-new")}</h2>
      <${RulesButton} labelled ...${rulebook} />
    </div>
    <${Choice}
      look="cards"
      legend=${t("start-game")}
      options=${games
        .filter(({ base }) => !base)
        .map(({ id, name, rounds }) => ({
          value: id,
          label: html`<bdi class="written">${name}</bdi>`,
          note: t("start-rounds", { rounds }),
        }))}
      value=${family}
      onChange=${onGame}
    />
    ${sheets.length > 1 &&
    html`<${Select}
      label=${t("start-sheet")}
      options=${sheets.map(({ id, name }) => [id, name])}
      value=${game}
      onChange=${onGame}
    />`}
    <p class="note about">
      ${Object.keys(house).length
        ? t("start-own-rules")
        : isOwn(game)
          ? t("start-own-sheet")
          : chosen?.about}
    </p>
    <a
      class="button"
      href=${linkTo(
        isOwn(game) ? `/sheet#${game}` : `/sheet/edit?${queryOf({ game, rules: house })}`,
      )}
    >
      <${Icon} name="pencil" />${t(isOwn(game) ? "start-to-sheet" : "start-change-sheet")}
    </a>
    ${children}
    <div class="stack begin">
      <${Problem} error=${action.error} />
      <button class="button primary" aria-disabled=${String(action.busy)}>
        ${t("start-play")}
      </button>
    </div>
  </form>`;
}
