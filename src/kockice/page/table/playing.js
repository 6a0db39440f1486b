/** A game under way: the players, the sheet and the tray. */

import { PadButton, PadEntry } from "../pad/pad.js";
import { lazy } from "../parts/lazy.js";
import { boxOf, columnOf, placeOf } from "../parts/places.js";
import { Sheet } from "../parts/sheet.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { mediaStore, useStore } from "../shell/store.js";
import { movesFor } from "../sitting/sitting.js";
import { useDicePositions } from "./dice-positions.js";
import { useMoves } from "./moves.js";
import { Players } from "./players.js";
import { Tray } from "./tray.js";
import { useWriting } from "./writing.js";

/**
 * @import { Move } from "../shell/api.js"
 * @import { Sitting } from "../sitting/sitting.js"
 * @typedef {{version: number, text: unknown, move?: Move}} Hinted
 */

const Chances = lazy(async () => (await import("../coach/help/chances.js")).Chances);

const isWide = mediaStore("(min-width: 56rem)");

/** @param {{sitting: Sitting}} props */
export function Playing({ sitting }) {
  const { table, rules, keys } = sitting;
  const { turn, players, options } = table;
  const real = table.dice === "real";
  const myTurn = movesFor(sitting, turn.seat);
  const moves = useMoves(sitting);
  const dice = useDicePositions(table, rules.dice);
  const [looking, look] = useLooking(sitting);
  const writing = useWriting(sitting);
  const [hinted, setHinted] = useState(/** @type {Hinted | null} */ (null));
  const hint = hinted?.version === table.version ? hinted : null;
  const asOnPaper = real && !rules.heads.length;
  const sideBySide = useStore(isWide) || asOnPaper;
  const announcements = real ? [] : turn.announcements;

  useEffect(() => {
    document
      .querySelector(".sheet .flat th[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [turn.seat]);
  useEffect(() => {
    document
      .querySelector("td.bound, td.marked")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [turn.announced, turn.called, hint]);
  useEffect(() => {
    const [richest] = options.toSorted((one, other) => other.points - one.points);
    const cell = myTurn && richest && `td.on-turn[data-place="${richest.box}"]`;
    if (cell) document.querySelector(cell)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [turn.number, turn.throw]);
  useEffect(() => void (real && [PadEntry, PadButton].forEach((part) => part.preload())), []);

  /**
   * What a tap on a box does, if anything. One that is out of reach says why.
   * @type {(seat: number, place: string) => (() => void) | undefined}
   */
  function tapOn(seat, place) {
    const isMine = myTurn && seat === turn.seat && !Object.hasOwn(players[seat].boxes, place);
    const text = turn.barred[columnOf(rules, place)];
    if (isMine && announcements.includes(place)) return () => moves.announce(place);
    const option = isMine && options.find(({ box }) => box === place);
    if (option && real && option.points && !turn.served && boxOf(rules, place)?.by_throw) {
      return () => writing.sheet.onPick(seat, place);
    }
    if (option) return () => moves.write(place);
    if (writing.sheet.canPick(seat, place)) return () => writing.sheet.onPick(seat, place);
    return isMine && text ? () => showHint({ text }) : undefined;
  }

  /** @param {{text: unknown, move?: Move}} advice */
  function showHint(advice) {
    setHinted({ ...advice, version: table.version });
    if (advice.move && "keep" in advice.move) dice.keepFaces(advice.move.keep);
  }

  const withChances = players.length > 1 && (table.hints || !keys.any);
  return html`
    ${players.length > 1 &&
    !(real && sideBySide && !(isWide.value && keys.any)) &&
    html`<${Players} sitting=${sitting} looking=${looking} onLook=${sideBySide ? null : look} />`}
    ${withChances && html`<div class="chances-slot"><${Chances} table=${table} /></div>`}
    <${Sheet}
      ...${writing.sheet}
      rules=${rules}
      players=${players}
      only=${sideBySide ? undefined : looking}
      turn=${turn.seat}
      options=${options}
      announcements=${announcements}
      announced=${turn.announced}
      called=${turn.called}
      marked=${hint?.move && placeOf(turn.announcements, hint.move)}
      canPick=${tapOn}
      onPick=${(/** @type {number} */ seat, /** @type {string} */ place) => tapOn(seat, place)?.()}
    />
    <${Tray} sitting=${sitting} moves=${moves} dice=${dice} hint=${hint?.text} onHint=${showHint}>
      ${real && html`<${PadButton} sitting=${sitting} />`}
    <//>
    ${moves.asking} ${writing.dialog}
  `;
}

/**
 * Whose sheet a phone shows: one's own, or for a watcher that of whoever is on turn. A look at
 * another's lasts until one's own next throw.
 * @param {Sitting} sitting
 * @returns {[number, (seat: number) => void]}
 */
function useLooking(sitting) {
  const { turn, players, version } = sitting.table;
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  useEffect(() => {
    if (movesFor(sitting, turn.seat)) choose(null);
  }, [version]);
  const fromTurn = players.map((_, step) => (turn.seat + step) % players.length);
  return [chosen ?? fromTurn.find((seat) => sitting.keys.ofSeat.has(seat)) ?? turn.seat, choose];
}
