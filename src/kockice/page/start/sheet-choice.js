import { queryOf } from "../coach/parts/position.js";
import { isOwn } from "../parts/games.js";
import { Icon } from "../parts/icon.js";
import { Select } from "../parts/select.js";
import { html } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { linkTo } from "../shell/site.js";
import { t } from "../shell/words.js";

/** @import { Game } from "../shell/answers.js" */

/** @param {string} game */
export const formOf = (game) => `/new?${new URLSearchParams({ game })}`;

/**
 * What a game's sheet is like, its ready-made ones, and the way to the editor.
 * @param {{games: Game[], chosen: Game, house: Record<string, string>}} props
 */
export function SheetChoice({ games, chosen: { id: game, base: family, about }, house }) {
  const sheets = games.filter(({ id, base }) => [id, base].includes(family ?? game));
  const editor = isOwn(game) ? `/sheet#${game}` : `/sheet/edit?${queryOf({ game, rules: house })}`;
  const label = t(isOwn(game) ? "start-to-sheet" : "start-change-sheet");
  return html`<p class="note about">
      ${Object.keys(house).length
        ? t("start-own-rules")
        : isOwn(game)
          ? t("start-own-sheet")
          : about}
    </p>
    <div class="sheet-choice">
      ${sheets.length > 1 &&
      html`<${Select}
        label=${t("start-sheet")}
        options=${sheets.map(({ id, name }) => [id, name])}
        value=${game}
        onChange=${(/** @type {string} */ id) => go(formOf(id), { replace: true })}
      />`}
      <a class="button" href=${linkTo(editor)}><${Icon} name="pencil" />${label}</a>
    </div>`;
}
