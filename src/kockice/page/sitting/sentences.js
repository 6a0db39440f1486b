/** What has just happened at a table, in sentences. */

import { boxOf, nameOf, placeName, spellScore } from "../parts/places.js";
import { announce } from "../shell/announce.js";
import { useEffect } from "../shell/preact.js";
import { listed, t } from "../shell/words.js";
import { movesFor } from "./sitting.js";

/**
 * @import { Correction, Rules, Write } from "../shell/answers.js"
 * @import { Sitting } from "./sitting.js"
 */

const LONG_NAME = 14;

/**
 * "Full house 30".
 * @param {Rules} rules
 * @param {Write & {served?: boolean}} entry
 */
export function spellEntry(rules, entry) {
  const box = placeName(rules, entry.box, entry.served && entry.points > 0);
  return t("game-entry", { box, score: spellScore(entry) });
}

/**
 * @param {Sitting} sitting
 * @param {Correction} correction
 */
export function spellCorrection({ table, rules }, { seat, was, now, to_seat: receiver }) {
  const name = nameOf(table.players[seat]);
  const after = now.box === was.box ? spellScore(now) : spellEntry(rules, now);
  const given =
    receiver !== undefined &&
    t("game-wrote", { name: nameOf(table.players[receiver]), entry: spellEntry(rules, now) });
  return t("game-corrected", { name, was: spellEntry(rules, was), now: given || after });
}

/** The write that passed the turn to the player who has it now. @param {Sitting} sitting */
export function lastWrite({ table: { players, last_writer: seat }, rules }) {
  const [name, { last }] = [nameOf(players[seat ?? 0]), players[seat ?? 0]];
  return (
    last && {
      text: t("game-wrote", { name: shorten(name), entry: spellEntry(rules, last) }),
      dice: last.dice,
    }
  );
}

/** A long name, cut to leave room for the move. @param {string} name */
function shorten(name) {
  const letters = [...name];
  return letters.length > LONG_NAME ? `${letters.slice(0, LONG_NAME - 1).join("")}…` : name;
}

/** @param {Sitting} sitting */
export function whoseTurn(sitting) {
  const { players, turn } = sitting.table;
  const alone = sitting.keys.ofSeat.size === 1 && movesFor(sitting, turn.seat);
  return alone ? t("page-your-turn") : t("page-turn-of", { name: nameOf(players[turn.seat]) });
}

/** The box that was announced or called in this turn, if one was. @param {Sitting} sitting */
export function binding({ table: { turn, players }, rules }) {
  const box = boxOf(rules, turn.announced ?? turn.called ?? "")?.name;
  const name = shorten(nameOf(players[turn.seat]));
  return box && t(turn.announced ? "game-announced" : "game-called", { name, box });
}

/** The latest change, if it was no move and so might go unnoticed. @param {Sitting} sitting */
export function aside(sitting) {
  const { last, players, corrections, erasures } = sitting.table;
  if (last.kind === "undo") return last.undone ?? t("game-after-undo");
  if (last.seat === null)
    return ["remove", "reorder", "adopt"].includes(last.kind) ? t(`game-after-${last.kind}`) : null;
  const [name, { away }] = [nameOf(players[last.seat]), players[last.seat]];
  if (last.kind === "correction")
    return spellCorrection(sitting, corrections[corrections.length - 1]);
  if (last.kind === "erase")
    return t("game-erased", {
      name,
      entry: spellEntry(sitting.rules, erasures[erasures.length - 1].was),
    });
  if (last.kind === "extra") return t("game-extra-set", { name });
  if (["join", "add"].includes(last.kind)) return t("game-joined", { name });
  if (last.kind === "key") return t("game-rekeyed", { name });
  if (last.kind === "resign") return t("game-resigned", { name });
  if (last.kind === "handover") return t(away ? "game-handed-over" : "game-joined", { name });
  return null;
}

/** @param {Pick<Sitting, "table">} sitting */
export function outcome({ table: { winners, players, ended, big_general: outright } }) {
  if (ended) return t("game-ended");
  if (outright !== null) return t("game-won-outright", { name: nameOf(players[outright]) });
  if (players.length === 1) return t("game-over-alone", { points: players[0].total });
  return t("game-won", { count: winners.length, names: listed(winners) });
}

/** Tells a screen reader each change. @param {Sitting} sitting */
export function useAnnouncements(sitting) {
  useEffect(() => announce(sentences(sitting).filter(Boolean).join(". ")), [sitting.table.version]);
}

/** @param {Sitting} sitting */
function sentences(sitting) {
  const { begun, finished, last, turn, players, options } = sitting.table;
  const past = last.kind === "write" ? lastWrite(sitting)?.text : aside(sitting);
  if (!begun) return [past];
  if (finished) return [past, outcome(sitting)];
  if (!turn.dice.length) return [past, whoseTurn(sitting), binding(sitting)];
  if (last.kind === "announce") return [binding(sitting)];
  const thrown = { name: nameOf(players[turn.seat]), throw: turn.throw, dice: turn.dice.join(" ") };
  return [
    past,
    t("game-thrown", thrown),
    ...new Set(options.map(({ served }) => served)),
    turn.joker,
    turn.must_announce && t("game-must-announce"),
  ];
}
