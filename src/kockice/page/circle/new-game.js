import { Choice } from "../parts/choice.js";
import { Dialog } from "../parts/dialog.js";
import { NameForm } from "../parts/name-form.js";
import { Problem } from "../parts/notices.js";
import { useAction } from "../shell/action.js";
import { recall, remember } from "../shell/device.js";
import { html, useState } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { useAgreement } from "./agreeing.js";
import { sitDown } from "./visit.js";

/**
 * @import { RuleSet } from "../shell/answers.js"
 * @import { Visit } from "./visit.js"
 */

const WAYS = ["together", "apart", "real"];
/** How long a table waits for somebody who plays a move a day, before others may step in. */
const LONG_PATIENCE_SECONDS = 3 * 24 * 60 * 60;

/** @param {{visit: Visit, sets: RuleSet[], onClose: () => void}} props */
export function NewGame({ visit, sets, onClose }) {
  const { id, me, active } = visit;
  const [playing, setPlaying] = useState(
    /** @type {string[]} */ (active.filter((name) => name === me)),
  );
  const [guests, setGuests] = useState(/** @type {string[]} */ ([]));
  const [{ guest, added }, setTyping] = useState({ guest: "", added: 0 });
  const [way, setWay] = useState(recall(`way:${id}`, WAYS[0]));
  const { game, rules, fields } = useAgreement(sets);
  const { run, busy, error } = useAction();
  const everybody = [...active, ...guests];

  /** @param {string} name */
  const toggle = (name) =>
    setPlaying(
      playing.includes(name)
        ? playing.filter((/** @type {string} */ each) => each !== name)
        : [...playing, name],
    );

  /** The players, with a guest whose name is typed and not yet added. */
  function seated() {
    const name = everybody.find((each) => each.toLowerCase() === guest.toLowerCase()) ?? guest;
    return [...new Set([...playing, name])].filter(Boolean);
  }

  function addGuest() {
    setGuests([...new Set([...guests, ...seated().filter((name) => !active.includes(name))])]);
    setPlaying(seated());
    setTyping({ guest: "", added: added + 1 });
  }

  /** @param {{target: HTMLInputElement}} input */
  const onInput = ({ target }) => setTyping({ guest: target.value.trim(), added });

  function begin() {
    remember(`way:${id}`, way);
    const seats = seated().map((name) => ({ name }));
    const apart = way === "apart" && {
      me: me ?? playing.find((/** @type {string} */ name) => active.includes(name)),
      patience: LONG_PATIENCE_SECONDS,
    };
    const dice = way === "real" ? "real" : "virtual";
    return sitDown(visit, "/tables", { game, rules, dice, seats, ...apart });
  }

  return html`<${Dialog} title=${t("company-new-game")} onClose=${onClose}>
    <fieldset>
      <legend>${t("company-playing")}</legend>
      <div class="row names">
        ${everybody.map(
          (name) =>
            html`<button
              type="button"
              class="button"
              aria-pressed=${String(playing.includes(name))}
              data-seat=${playing.indexOf(name) + 1 || null}
              onClick=${() => toggle(name)}
            >
              <bdi>${name}</bdi>
            </button>`,
        )}
      </div>
    </fieldset>
    <div onInput=${onInput}>
      <${NameForm}
        key=${added}
        label=${t("company-guest")}
        button=${t("company-add")}
        onName=${addGuest}
      />
    </div>
    ${fields}
    <div class="field">
      <${Choice}
        legend=${t("page-dice")}
        options=${WAYS.map((value) => ({ value, label: t(`company-way-${value}`) }))}
        value=${way}
        onChange=${setWay}
      />
      <small>${t(`company-way-${way}-note`)}</small>
    </div>
    <${Problem} error=${error} />
    <button
      type="button"
      class="button primary"
      disabled=${!seated().length || !game}
      aria-disabled=${String(busy)}
      onClick=${() => run(begin)}
    >
      ${t("company-play")}
    </button>
  <//>`;
}
