/** A position as text: its sheets, and its address on the analysis board. */

/**
 * @typedef {import("../../shell/answers.js").Position & {rivals?: string[], announced?: string, called?: string}} Position
 *   Dice and sheets are written as on the command line: "13356" and "ones=3,pair=0,+100".
 * @typedef {{boxes: Record<string, number>, extra: number, saved?: number}} Filled
 */

export const ANALYSIS = "/coach/analysis";

/**
 * Whether it is a possible sheet is for the server to say.
 * @param {string} text Such as "ones=3,pair=0,+100".
 * @returns {Filled}
 */
export function readSheet(text) {
  const entries = [...text.matchAll(/([^,=]+)=(\d+)/g)];
  const extras = [...text.matchAll(/\+(\d+)/g)];
  return {
    boxes: Object.fromEntries(entries.map(([, box, points]) => [box.trim(), Number(points)])),
    extra: extras.reduce((sum, [, points]) => sum + Number(points), 0),
    saved: Number(/\*(\d+)/.exec(text)?.[1] ?? 0),
  };
}

/** @param {Filled} sheet */
export function writeSheet({ boxes, extra, saved }) {
  const entries = Object.entries(boxes).map(([box, points]) => `${box}=${points}`);
  return [...entries, ...(extra ? [`+${extra}`] : []), ...(saved ? [`*${saved}`] : [])].join();
}

/**
 * The part of a position that binds its turn to this place, if there is one.
 * @param {string | null} place Such as "threes/announced".
 */
export function boundTo(place) {
  const [box, kind = "announced"] = place ? place.split("/") : [];
  return { announced: undefined, called: undefined, ...(box && { [kind]: box }) };
}

/** @param {string} dice Such as "13356". */
export function facesOf(dice) {
  return [...dice].map(Number);
}

/** @param {{game: string, rules: Record<string, string>}} agreed */
export function queryOf({ game, rules }) {
  const house = Object.entries(rules).map(([rule, value]) => ["rule", `${rule}=${value}`]);
  return new URLSearchParams([["game", game], ...house]);
}

/**
 * The names are those of `kockice advise`. A rule file is too long for a request line, so it
 * goes after the "#".
 * @param {Position} position
 */
export function addressOf(position) {
  const { game, rules, dice, sheet, rivals = [], rule_file: file } = position;
  const query = queryOf({ game, rules });
  if (dice) query.set("dice", dice);
  query.set("throw", String(position.throw));
  if (position.all_five && position.throw > 1) query.set("all-five", "1");
  if (sheet) query.set("sheet", sheet);
  if (position.announced) query.set("announced", position.announced);
  if (position.called) query.set("called", position.called);
  for (const rival of rivals) query.append("rival", rival);
  const legible = String(query).replace(/%(2C|2F|3D)/g, decodeURIComponent);
  return `${ANALYSIS}?${legible}${file ? `#${new URLSearchParams({ "rule-file": file })}` : ""}`;
}

/**
 * @param {URL} address
 * @param {string} usualGame
 * @returns {Position}
 */
export function positionAt({ searchParams: query, hash }, usualGame) {
  const rules = query.getAll("rule").map((rule) => rule.split("="));
  return {
    game: query.get("game") || usualGame,
    rules: Object.fromEntries(rules.map(([rule, value = ""]) => [rule, value])),
    rule_file: new URLSearchParams(hash.slice(1)).get("rule-file") ?? undefined,
    dice: (query.get("dice") ?? "")
      .replace(/[\s,-]/g, "")
      .replace(/[⚀-⚅]/g, (die) => String("⚀⚁⚂⚃⚄⚅".indexOf(die) + 1)),
    throw: Number.parseInt(query.get("throw") ?? "1") || 0,
    all_five: query.has("all-five"),
    sheet: query.get("sheet") ?? "",
    rivals: query.getAll("rival"),
    announced: query.get("announced") ?? undefined,
    called: query.get("called") ?? undefined,
  };
}
