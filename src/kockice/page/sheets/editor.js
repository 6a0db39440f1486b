/** The editor: a sheet is changed by tapping it. The address says which sheet it starts from. */

import { positionAt } from "../coach/parts/position.js";
import { Choice } from "../parts/choice.js";
import { Frame } from "../parts/frame.js";
import { isOwn, keepSheet } from "../parts/games.js";
import { Icon } from "../parts/icon.js";
import { Loading, Problem } from "../parts/notices.js";
import { Select } from "../parts/select.js";
import { useAction } from "../shell/action.js";
import { api, gamePath, Refusal, useApi } from "../shell/api.js";
import { recall, remember } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useState } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { useStore } from "../shell/store.js";
import { language, t } from "../shell/words.js";
import { AddDialog } from "./adding.js";
import { ColumnDialog } from "./column.js";
import { DrawnSheet } from "./drawn.js";
import { Act, Fault, TextField } from "./fields.js";
import { RowDialog } from "./row.js";
import { BonusDialog, DifferenceDialog, ExtraDialog } from "./sums.js";

/** @import { Draft, Drafting, Preview } from "../shell/answers.js" */

/** @type {Record<string, Function>} */
const DIALOGS = {
  add: AddDialog,
  row: RowDialog,
  column: ColumnDialog,
  bonus: BonusDialog,
  difference: DifferenceDialog,
  joker: ExtraDialog,
};
const COUNTS = /** @type {const} */ (["dice", "counted", "throws", "last_throws"]);
const TYPING_MS = 120;

export function Editor() {
  const { game, rules } = positionAt(useStore(address), "jamb");
  const path = gamePath(game, "draft", rules);
  const { value, error, retry } = useLoaded(
    async () => ({ path, parts: await api(path) }),
    [path, useStore(language)],
  );
  return html`<${Frame} title=${t("editor-title")} look="editor">
    ${!isOwn(game) && html`<${Starting} game=${game} />`}
    <${Problem} error=${error} retry=${retry} />
    ${value?.path === path
      ? html`<${Drafted}
          key=${path}
          path=${path}
          parts=${value.parts}
          replaces=${isOwn(game) && game}
        />`
      : !error && html`<${Loading} />`}
  <//>`;
}

/** @param {{game: string}} props */
function Starting({ game }) {
  const games = useApi("/games").value?.games ?? [];
  const { run, error } = useAction();
  /** @param {{target: HTMLInputElement}} change */
  async function onFile({ target }) {
    const [file] = target.files ?? [];
    const query = new URLSearchParams({ name: file.name.replace(/\.\w+$/, "") });
    await run(async () => go(`/sheet#${(await api(`/rule-files?${query}`, { body: file })).code}`));
    target.value = "";
  }
  return html`<div class="paper stack">
    <${Select}
      label=${t("editor-start")}
      options=${games.map((/** @type {{id: string, name: string}} */ { id, name }) => [id, name])}
      value=${game}
      onChange=${(/** @type {string} */ other) =>
        go(`?${new URLSearchParams({ game: other })}`, { replace: true })}
    />
    <label class="button">
      <input class="unseen" type="file" onChange=${onFile} />
      <${Icon} name="book" />${t("editor-open-file")}
    </label>
    <${Problem} error=${error} />
  </div>`;
}

/** A draft outlives a reload. @param {{path: string, parts: Drafting, replaces: string | false}} props */
function Drafted({ path, parts, replaces }) {
  const [draft, setDraft] = useState(recall(`draft:${path}`, parts.draft, "sessionStorage"));
  const [opened, open] = useState("");
  const saving = useAction();
  const { preview, error } = usePreview(draft, parts.preview);

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    remember(`draft:${path}`, { ...draft, ...changes }, "sessionStorage");
    setDraft({ ...draft, ...changes });
    saving.clear();
  }

  /** @param {string | false} old The sheet whose place it takes. */
  async function save(old) {
    /** @type {Preview} */
    const { code, game, fault } = await api("/drafts", { body: draft });
    if (!code || !game) throw new Refusal(422, String(fault?.text));
    if (old && old !== code) handOver(old, code);
    keepSheet(code, game);
    remember(`draft:${path}`, null, "sessionStorage");
    go(`/sheet#${code}`, { replace: true });
    scrollTo(0, 0);
  }

  const editing = { draft, preview, parts, change, open };
  const [kind, id] = opened.split(":");
  const { "saved-throws": saves, ...others } = draft.choices;
  return html`<div class="paper stack">
      <${TextField}
        label=${t("editor-name")}
        maxlength="40"
        value=${draft.name}
        onChange=${(/** @type {string} */ name) => change({ name })}
      />
      <${Fault} preview=${preview} part="name" />
      <p class="note">${t("editor-how")}</p>
      <${DrawnSheet} ...${editing} />
      <${Act} label=${t("editor-add-row")} onClick=${() => open("add:")} />
      ${COUNTS.map((key) => {
        if (key === "counted" && draft.dice < 6 && draft.counted !== 6) return null;
        const rule = key.replace("_", "-");
        const isAlsoLast = key === "throws" && draft.last_throws === draft.throws;
        return html`<${Choice}
          legend=${t(`editor-${rule}`)}
          options=${parts.counts[rule].map((value) => ({ value, label: value }))}
          value=${draft[key]}
          onChange=${(/** @type {number} */ count) =>
            change({ [key]: count, ...(isAlsoLast && { last_throws: count }) })}
        />`;
      })}
      <label class="row">
        <input
          type="checkbox"
          checked=${saves?.[0] === "on"}
          onChange=${() =>
            change({
              choices: saves?.[0] === "on" ? others : { ...others, "saved-throws": ["on", "off"] },
            })}
        />
        ${t("editor-saving")}
      </label>
      ${replaces &&
      html`<${Act} label=${t("editor-save-new")} onClick=${() => saving.run(() => save(false))} />`}
      <div class="stack begin">
        ${!saving.error && html`<${Fault} preview=${preview} part="dice" />`}
        <${Problem} error=${saving.error ?? error} />
        <button
          type="button"
          class="button primary"
          aria-disabled=${String(saving.busy)}
          onClick=${() => saving.run(() => save(replaces))}
        >
          ${t("editor-save")}
        </button>
      </div>
    </div>
    ${kind && html`<${DIALOGS[kind]} key=${kind} editing=${editing} id=${id} />`}`;
}

/** What was chosen for a sheet goes to its successor. @type {(old: string, code: string) => void} */
function handOver(old, code) {
  keepSheet(old, null);
  const choices = recall("choices", {
    game: "",
    house: /** @type {Record<string, object>} */ ({}),
  });
  const { [old]: agreed, ...others } = choices.house ?? {};
  const game = choices.game === old ? code : choices.game;
  remember("choices", { ...choices, game, house: { ...others, [code]: agreed } });
}

/**
 * While a draft has a fault, its rows are told as they last were.
 * @type {(draft: Draft, first: Preview) => {preview: Preview, error?: Error}}
 */
function usePreview(draft, first) {
  const [sound, setSound] = useState(first);
  const { value = first, error } = useLoaded(
    async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
      signal.throwIfAborted();
      /** @type {Preview} */
      const preview = await api("/drafts", { body: draft, signal });
      if (!preview.fault) setSound(preview);
      return preview;
    },
    [draft, language.value],
  );
  return {
    preview: value.fault ? { ...sound, names: value.names, fault: value.fault } : value,
    error,
  };
}
