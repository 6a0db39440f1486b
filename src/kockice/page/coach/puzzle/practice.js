/** Puzzles of one kind of slip, one after another. The address says which, and by what rules. */

import { Frame } from "../../parts/frame.js";
import { api, gamePath } from "../../shell/api.js";
import { recall, remember } from "../../shell/device.js";
import { html, useState } from "../../shell/preact.js";
import { address, cameFrom } from "../../shell/router.js";
import { t } from "../../shell/words.js";
import { useAnswer } from "../parts/asking.js";
import { positionAt } from "../parts/position.js";
import { Waiting } from "../parts/waiting.js";
import { Question } from "./question.js";

/** @import { Move } from "../../shell/api.js" */

/** @param {{query: URLSearchParams}} props */
export function Practice({ query }) {
  const { game, rules } = positionAt(address.value, "");
  const [route, house] = gamePath(game, "practice", rules).split("?");
  const asked = new URLSearchParams(house);
  asked.set("kind", query.get("kind") ?? "");
  return html`<${Frame} title=${t("slip-practice")} back=${cameFrom() ?? "/coach/path"} look="desk">
    <${Series} key="${route}?${asked}" path="${route}?${asked}" />
  <//>`;
}

/**
 * The device remembers how far it has come, so that no puzzle comes twice.
 * @param {{path: string}} props
 */
function Series({ path }) {
  const score = recall(`practice:${path}`, { right: 0, count: 0 });
  const [number, setNumber] = useState(score.count + 1);
  const [chosen, choose] = useState(/** @type {Move | undefined} */ (undefined));
  const { answer: puzzle, fresh, ...asking } = useAnswer(`${path}&number=${number}`, api);
  if (!fresh) return html`<${Waiting} ...${asking} />`;

  /** @type {(move: Move, right: boolean) => void} */
  function onChoose(move, right) {
    remember(`practice:${path}`, { right: score.right + Number(right), count: number });
    choose(move);
  }
  function next() {
    choose(undefined);
    setNumber(number + 1);
  }
  return html`<p class="practised">${puzzle.kind}</p>
    <${Question}
      key=${number}
      position=${puzzle.position}
      advice=${puzzle.advice}
      names=${[t("moves-you")]}
      chosen=${chosen}
      onChoose=${onChoose}
      lesson=${html`<p class="lesson">${puzzle.lesson}</p>`}
    >
      <button type="button" class="button primary" onClick=${next}>${t("slip-next")}</button>
      <p class="note">${t("slip-score", score)}</p>
    <//>`;
}
