/** The browser's own check of a finished game's dice, by the method of docs/fair-dice.md. */

import { sha256 } from "../vendor/sha256/sha256.min.js";

/**
 * @import { Fairness, Player } from "../shell/answers.js"
 * @import { Witnessed } from "../shell/witness.js"
 */

const FACES = 6;
/** Bytes from here up are skipped, or the low faces would come more often. */
const BIASED_FROM = 256 - (256 % FACES);

/**
 * Which of the promises were kept.
 * @param {Fairness} fairness
 * @param {Player[]} players
 * @param {Witnessed} seen
 */
export function checkDice({ seed, commitment, salts, turns }, players, seen) {
  /** @type {Record<string, string>} */
  const told = {};
  let followed = true;
  for (const [turn, { throws, keeps }] of turns.entries()) {
    const mixed = salts.filter((given) => given.turn <= turn).map((given) => given.salt);
    for (const [before, dice] of throws.entries()) {
      const moment = `${turn}:${before + 1}`;
      const kept = before ? keeps[before - 1] : [];
      const drawn = draw(`${seed}:${mixed.join(",")}:${moment}`, dice.length - kept.length);
      told[moment] = dice.join("");
      followed &&= [...kept, ...drawn].sort().join("") === told[moment];
    }
  }
  return {
    count: Object.keys(told).length,
    seed: sha256(String(seed)) === commitment && commitment === (seen.commitment ?? commitment),
    salts: seen.salts.every((salt) => salts.some((given) => given.salt === salt)),
    untouched: noneAdded(salts, turns, players, seen),
    throws:
      followed && Object.entries(seen.throws).every(([moment, dice]) => told[moment] === dice),
  };
}

/**
 * With a salt of its own a server could pick the dice. So after the start each belongs to a
 * person's first turn, and none follows the one that this browser gave with a throw.
 * @param {Fairness["salts"]} salts
 * @param {Fairness["turns"]} turns
 * @param {Player[]} players
 * @param {Witnessed} seen
 */
function noneAdded(salts, turns, players, { closing = {} }) {
  const seats = turns.map(({ seat }) => seat);
  const firstTurns = players.flatMap(({ bot, away }, at) =>
    bot && !away ? [] : seats.indexOf(at),
  );
  const lastOfTurn = Object.fromEntries(salts.map(({ turn, salt }) => [turn, salt]));
  return (
    salts.every(({ turn }) => turn === 0 || firstTurns.includes(turn)) &&
    Object.entries(closing).every(([turn, salt]) => lastOfTurn[turn] === salt)
  );
}

/**
 * @param {string} source
 * @param {number} count
 */
function draw(source, count) {
  const bytes = [];
  for (let block = 0; bytes.length < count; block += 1) {
    bytes.push(...sha256.array(`${source}:${block}`).filter((byte) => byte < BIASED_FROM));
  }
  return bytes.slice(0, count).map((byte) => (byte % FACES) + 1);
}
