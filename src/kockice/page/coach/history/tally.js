/** What results add up to. A person is known by name, and an opponent by its level. */

/**
 * @import { Placing, Result } from "./results.js"
 *
 * @typedef {object} Career
 * @property {string} who
 * @property {Placing} placing The latest.
 * @property {number} games
 * @property {number | null} wins The sum of their shares. Null for somebody who has only played alone.
 * @property {number | null} average Over the games that were played out, like the next three.
 * @property {number | null} best Without hints.
 * @property {number | null} luck
 * @property {number | null} skill
 */

/** @param {Pick<Placing, "name" | "level">} placing */
export function who({ name, level }) {
  const number = unnamedNumber(name);
  return level ? `level:${level}` : number ? `unnamed:${number}` : `name:${name.toLowerCase()}`;
}

/** A player who gave no name got a number, in the language of that day. @param {string} name */
export function unnamedNumber(name) {
  return /^(?:Player|Igrač|Играч|Jugador) (\d+)$/.exec(name)?.[1];
}

/** Totals compare only under the same rules. @param {Pick<Result, "game" | "sheet" | "rules">} result */
export function ruleSetOf({ game, sheet, rules }) {
  return JSON.stringify([sheet ?? game, Object.entries(rules).sort()]);
}

/**
 * Each player's career, the one with most games first.
 * @param {Result[]} results
 * @returns {Career[]}
 */
export function careers(results) {
  const seats = results.flatMap((result) => result.players.map((placing) => ({ result, placing })));
  return [...new Set(seats.map(({ placing }) => who(placing)))]
    .map((player) => {
      const own = seats.filter(({ placing }) => who(placing) === player);
      const whole = own
        .filter(({ result, placing }) => isWhole(result, placing))
        .map(({ placing }) => placing);
      const unaided = whole.filter(({ hinted }) => !hinted).map(({ total }) => total);
      const wins = own.reduce((sum, { placing }) => sum + placing.win, 0);
      return {
        who: player,
        placing: own[0].placing,
        games: new Set(own.map(({ result }) => result)).size,
        wins: own.some(({ result }) => result.players.length > 1) ? Number(wins.toFixed(9)) : null,
        average: mean(whole.map(({ total }) => total)),
        best: unaided.length ? Math.max(...unaided) : null,
        luck: mean(whole.flatMap(({ luck }) => luck ?? [])),
        skill: mean(whole.flatMap(({ skill }) => skill ?? [])),
      };
    })
    .sort((one, other) => other.games - one.games || (other.average ?? 0) - (one.average ?? 0));
}

/**
 * How often one player finished ahead of another, level and behind. Two opponents of one level
 * in a game are two meetings.
 * @param {Result[]} results
 * @param {string} one
 * @param {string} other
 */
export function headToHead(results, one, other) {
  const leads = results.flatMap((result) => {
    const [own, theirs] = [one, other].map((player) =>
      result.players.filter((placing) => who(placing) === player && !placing.stoodIn),
    );
    const pairs = own.flatMap(({ rank }) => theirs.map((their) => Math.sign(their.rank - rank)));
    return result.ended ? [] : pairs;
  });
  const [ahead, level, behind] = [1, 0, -1].map(
    (sign) => leads.filter((lead) => lead === sign).length,
  );
  return { ahead, level, behind };
}

/**
 * @param {Result} result
 * @param {string} player
 */
export function placingOf({ players }, player) {
  return players.find((placing) => who(placing) === player);
}

/** Is the total that of a full sheet, and the player's own? @type {(result: Result, placing: Placing) => boolean} */
export const isWhole = ({ cutShort }, { resigned, stoodIn }) => !cutShort && !resigned && !stoodIn;

/** @param {number[]} numbers */
export function mean(numbers) {
  return numbers.length ? numbers.reduce((sum, number) => sum + number) / numbers.length : null;
}
