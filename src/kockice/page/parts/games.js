/** The games on offer, with the sheets that this device keeps. An own sheet's id is its code. */

import { useApi } from "../shell/api.js";
import { recall, remember, storedNames } from "../shell/device.js";

/** @import { Game, Games } from "../shell/answers.js" */

const SHEET = "sheet:";

/** @param {string} game */
export const isOwn = (game) => game.startsWith("~");

/** The latest first, and numbered where names are the same. @returns {Game[]} */
export function ownSheets() {
  const names = storedNames().filter((name) => name.startsWith(SHEET));
  const kept = names.flatMap((name) => recall(name, /** @type {(Game & {at: number})[]} */ ([])));
  return kept
    .sort((one, other) => other.at - one.at)
    .map((sheet, at) => {
      const earlier = kept.slice(at + 1).filter(({ name }) => name === sheet.name).length;
      return earlier ? { ...sheet, name: `${sheet.name} (${earlier + 1})` } : sheet;
    });
}

/** @type {(code: string, game: Game | null) => void} Null forgets it. */
export function keepSheet(code, game) {
  const { at } = recall(SHEET + code, { at: Date.now() });
  remember(SHEET + code, game && { ...game, id: code, at });
}

/** @returns {{value?: Games, error?: Error, retry: () => void}} */
export function useGames() {
  const { value, ...loading } = useApi("/games");
  return { ...loading, value: value && { ...value, games: [...value.games, ...ownSheets()] } };
}

/** The name in a table's id of its game, which for an own sheet ends in a digest. @param {string} id */
export function nameIn(id) {
  return id.split(" ~")[0];
}

/** Alone the perfect player and the champion play alike, so the page seats only the stronger. @type {(levels: Games["levels"], seated?: string) => Games["levels"]} */
export function seatable(levels, seated) {
  return levels.filter(({ id }) => id !== "perfect" || id === seated);
}
