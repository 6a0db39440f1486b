import { Refusal } from "../../shell/api.js";
import { t } from "../../shell/words.js";

const MOST_PLAYERS = 12;
const LONGEST_NAME = 40;
const INVISIBLE = /^[\p{Cf}\p{Mn}\p{Me}\p{Zs}]*$/u;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** @type {(message: string, blanks?: Record<string, string | number>) => Refusal} */
export const refusal = (message, blanks) => new Refusal(422, t(message, blanks));

/** The players' names as a record must have them, without stray spaces. @param {string[]} typed */
export function readPlayers(typed) {
  if (typed.length > MOST_PLAYERS) throw refusal("core-player-count", { most: MOST_PLAYERS });
  const names = typed.map(readName);
  const folded = names.map((name) => name.toLowerCase().toUpperCase());
  const name = names.find((_, seat) => folded.indexOf(folded[seat]) < seat);
  if (name) throw refusal("core-same-name", { name });
  return names;
}

/** @param {string} typed */
function readName(typed) {
  const name = typed.replaceAll("\u200b", "").normalize().trim().replace(/\s+/g, " ");
  if ([...name].length > LONGEST_NAME) throw refusal("core-long-name", { longest: LONGEST_NAME });
  if (INVISIBLE.test(name)) throw refusal("core-empty-name");
  const printable = name.replace(UNPRINTABLE, "\ufffd");
  if (printable !== name) throw refusal("core-unprintable-name", { name: printable });
  return name;
}
