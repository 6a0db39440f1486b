/** A circle's screens, behind its key. */

import { DeadEnd, Frame } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { Loading, Problem } from "../parts/notices.js";
import { refusedWith } from "../shell/api.js";
import { knownCircles, noteCircle } from "../shell/device.js";
import { html, useEffect, useState } from "../shell/preact.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";
import { Contest } from "./contest.js";
import { Contests } from "./contests.js";
import { Keeping } from "./keeping.js";
import { NewGame } from "./new-game.js";
import { Records } from "./records.js";
import { Running } from "./running.js";
import { Standings } from "./standings.js";
import { usePart, useVisit } from "./visit.js";
import { Who } from "./who.js";

/** @import { Visit } from "./visit.js" */

const SCREENS = { contests: Contest, records: Records };

/** @param {{id: string, screen?: keyof typeof SCREENS}} props */
export function Circle({ id, screen, ...props }) {
  const { visit, error, retry } = useVisit(id);
  if (visit) {
    const Screen = screen ? SCREENS[screen] : Home;
    return html`<${Screen} visit=${visit} ...${props}
      ><${Problem} error=${error} retry=${retry}
    /><//>`;
  }
  if (refusedWith(error, 403, 404)) {
    return html`<${DeadEnd} heading=${t("company-closed")} note=${error?.message}>
      ${knownCircles()[id] &&
      html`<a class="button" href="/" onClick=${() => noteCircle(id, null)}
        >${t("company-forget")}</a
      >`}
    <//>`;
  }
  return html`<${Frame} title=${t("page-name")}>
    ${error ? html`<${Problem} error=${error} retry=${retry} />` : html`<${Loading} />`}
  <//>`;
}

/** @param {{visit: Visit, children: unknown}} props */
function Home({ visit, children }) {
  const [starting, setStarting] = useState(false);
  const { value: overall } = usePart(visit, "/standings");
  const isNew = overall?.rule_sets.length < 2 && !(overall.rule_sets[0]?.games > 1);
  // The address is the circle's link, so that a bookmark outlasts the browser's memory.
  useEffect(() => go(`/c/${visit.id}#key=${visit.key}`, { replace: true }), [visit.key]);
  return html`<${Frame} title=${visit.name} look="desk circle ${isNew ? "" : "settled"}">
    ${children}
    <div class="pile">
      <section class="paper stack">
        <${Who} visit=${visit} />
        <${Running} visit=${visit} />
        <button
          type="button"
          class="button primary"
          disabled=${!overall}
          onClick=${() => setStarting(true)}
        >
          <${Icon} name="plus" />${t("company-new-game")}
        </button>
      </section>
      <${Contests} visit=${visit} sets=${overall?.rule_sets} />
      <${Keeping} visit=${visit} />
    </div>
    <div class="pile">${overall && html`<${Standings} visit=${visit} overall=${overall} />`}</div>
    ${starting &&
    html`<${NewGame}
      visit=${visit}
      sets=${overall.rule_sets}
      onClose=${() => setStarting(false)}
    />`}
  <//>`;
}
