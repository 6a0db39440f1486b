/** A throw is heard, and felt by whoever made it. Five alike are celebrated. */

import { useEffect } from "../shell/preact.js";
import { audio, isLively } from "../shell/sound.js";
import { useStore } from "../shell/store.js";

/**
 * Gives the face to celebrate, if any.
 * @type {(placed: import("./dice-positions.js").DicePositions, isMine: boolean) => number | undefined}
 */
export function useLively({ dice, roll }, isMine) {
  const isOn = useStore(isLively);
  const fivefold = (/** @type {number[]} */ some) =>
    some.find((face) => some.filter((each) => each === face).length >= 5);
  const stayed = dice.filter((_, position) => !roll?.positions.includes(position));
  const rare = isOn && roll && !fivefold(stayed) ? fivefold(dice) : undefined;
  useEffect(() => {
    const speaker = audio;
    if (!isOn || !roll || !speaker || document.hidden) return;
    if (isMine) navigator.vibrate?.(rare ? [20, 400, 60, 50, 60, 50, 140] : [15, 90, 10]);
    import("./sounds.js").then(
      ({ clatter, fanfare }) => (clatter(speaker, roll.positions.length), rare && fanfare(speaker)),
      () => {},
    );
  }, [roll?.count]);
  return rare;
}
