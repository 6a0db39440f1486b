/** The review of a record that is pasted, chosen or dropped. */

import { Frame } from "../../parts/frame.js";
import { useGames } from "../../parts/games.js";
import { Loading, Problem } from "../../parts/notices.js";
import { Select } from "../../parts/select.js";
import { useAction } from "../../shell/action.js";
import { api } from "../../shell/api.js";
import { recall, remember } from "../../shell/device.js";
import { html, useEffect, useState } from "../../shell/preact.js";
import { go } from "../../shell/router.js";
import { linkTo } from "../../shell/site.js";
import { useStore } from "../../shell/store.js";
import { language, t } from "../../shell/words.js";
import { FileButton, isSheet, LONGEST_KEPT, RecordField, textOf } from "../parts/record-field.js";
import { Reviewed } from "./review.js";

/** @import { Review } from "../../shell/answers.js" */

const FORM = "/coach/review";

/** What was sent last, and how much of it the tab could store. */
let sent = { kept: "", body: /** @type {string | File} */ ("") };

/** This tab's record: for a reload, the way back from another screen, and one put here by another. */
function latest() {
  const kept = recall("record", "", "sessionStorage");
  return kept === sent.kept ? sent.body : kept;
}

/** What a spreadsheet doesn't say: its game, and which of its games is meant. */
const picked = () => recall("picked-game", { game: "", number: "1" }, "sessionStorage");
const pathOf = () => `/records/review?${new URLSearchParams(picked())}`;

/** @param {{query: URLSearchParams}} props */
export function RecordReview({ query }) {
  const [review, setReview] = useState(/** @type {Review | null} */ (null));
  const { run, busy, error } = useAction();
  const shown = query.has("shown");

  /** @param {string | File} body */
  const fetchReview = (body) =>
    run(async () => setReview(await api(`${pathOf()}&hasty=true`, { body })));
  useEffect(
    () => void ((shown || review) && latest() && fetchReview(latest())),
    [useStore(language)],
  );

  /**
   * @param {string} text
   * @param {File} [file] It goes as it is, for the server to judge its encoding and size.
   */
  async function submit(text, file) {
    if (!(await fetchReview(file ?? text))) return;
    const kept = text.length <= LONGEST_KEPT ? text : "";
    sent = { kept, body: file ?? text };
    remember("record", kept);
    remember("record", kept, "sessionStorage");
    go(`${FORM}?shown`);
  }

  const whole = (/** @type {AbortSignal} */ signal) => api(pathOf(), { body: latest(), signal });
  if (shown && review)
    return html`<${Reviewed} review=${review} whole=${whole} query=${query} back=${FORM} />`;
  return html`<${Frame} title=${t("study-title")}>
    ${shown && latest() && !error && !review && busy
      ? html`<${Loading}>${t("study-working")}<//>`
      : html`<${RecordForm} busy=${busy} error=${error} onRecord=${submit} />`}
  <//>`;
}

/** @param {{busy: boolean, error: Error | null, onRecord: (text: string, file?: File) => void}} props */
function RecordForm({ busy, error, onRecord }) {
  const [text, setText] = useState(() => recall("record", recall("record", ""), "sessionStorage"));

  const [chosen, choose] = useState(/** @type {File | undefined} */ (undefined));
  const [{ game, number }, setPicked] = useState(picked);
  const games = useGames().value?.games ?? [];
  const sheet = Boolean(text || chosen) && isSheet(text, chosen);
  const several = sheet || text.split(/\[\s*game\s/i).length > 2;

  /** @param {object} change */
  function pick(change) {
    remember("picked-game", { ...picked(), ...change }, "sessionStorage");
    setPicked(picked());
  }

  /** A file's text fills the form, where a line that is refused can be found and mended. @param {File} file */
  async function open(file) {
    const opened = await textOf(file).catch(() => "");
    setText(opened);
    choose(opened ? undefined : file);
    pick({ number: "1" });
    if (!isSheet(opened, file)) onRecord(opened, file);
  }

  /** @param {Event} submit */
  function onSubmit(submit) {
    submit.preventDefault();
    onRecord(text, text ? undefined : chosen);
  }

  /** @param {DragEvent} drop */
  function onDrop(drop) {
    const file = drop.dataTransfer?.files[0];
    if (!file) return;
    drop.preventDefault();
    open(file);
  }

  return html`<form
    class="paper stack"
    onSubmit=${onSubmit}
    onDragOver=${(/** @type {DragEvent} */ drag) => drag.preventDefault()}
    onDrop=${onDrop}
  >
    <h2>${t("study-question")}</h2>
    <p>${t("study-paste")}</p>
    <${RecordField} text=${text} file=${chosen} onChange=${setText} />
    ${sheet &&
    html`<${Select}
      label=${t("study-sheet-game")}
      options=${[["", "–"], ...games.map(({ id, name }) => [id, name])]}
      value=${game}
      onChange=${(/** @type {string} */ id) => pick({ game: id })}
    />`}
    ${several &&
    html`<label class="field">
      <span class="caption">${t("study-sheet-number")}</span>
      <input
        type="number"
        min="1"
        required
        value=${number}
        onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) =>
          pick({ number: target.value })}
      />
    </label>`}
    <${Problem} error=${error} />
    <button class="button primary" aria-disabled=${String(busy)}>
      ${t(busy ? "study-working" : "study-go")}
    </button>
    <${FileButton}
      label=${t("study-file")}
      onFiles=${(/** @type {File[]} */ [file]) => open(file)}
    />
    <p class="note">
      ${t("study-own-games")} <a href=${linkTo("/coach/games")}>${t("study-my-games")}</a>
    </p>
  </form>`;
}
