/** One column of a draft: its kind, its name and its place. */

import { Choice } from "../parts/choice.js";
import { ColumnSign } from "../parts/column-sign.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";
import { Act, NameField, PartDialog } from "./fields.js";

/** @import { DraftColumn } from "../shell/answers.js" */

/** @param {{editing: import("./fields.js").Editing, id: string}} props One past the last is a new one, once it has a kind. */
export function ColumnDialog({ editing, id }) {
  const {
    draft: { columns },
    parts: { kinds },
    change,
    open,
  } = editing;
  const at = Number(id);
  const [column, others] = [columns.at(at), columns.toSpliced(at, 1)];
  /** @type {(to: number, changes?: Partial<DraftColumn>) => void} */
  function put(to, changes) {
    change({ columns: others.toSpliced(to, 0, { kind: "", name: null, ...column, ...changes }) });
    open(`column:${to}`);
  }
  return html`<${PartDialog}
    editing=${editing}
    title=${t("editor-column", { number: at + 1 })}
    part="columns"
    onRemove=${column && others.length > 0 && (() => change({ columns: others }))}
  >
    ${column &&
    html`<${NameField}
        name=${column.name}
        usual=${kinds.find((kind) => kind.id === column.kind)?.name}
        onChange=${(/** @type {DraftColumn["name"]} */ name) => put(at, { name })}
      />
      <div class="row even">
        <${Act}
          icon="back"
          label=${t("editor-left")}
          data-quick
          disabled=${!at}
          onClick=${() => put(at - 1)}
        />
        <${Act}
          icon="next"
          label=${t("editor-right")}
          data-quick
          disabled=${at === others.length}
          onClick=${() => put(at + 1)}
        />
      </div>`}
    <${Choice}
      look="cards kinds"
      legend=${t("editor-column-kind")}
      options=${kinds.map((kind) => ({
        value: kind.id,
        label: html`<${ColumnSign} kind=${kind} /><b>${kind.name}</b>`,
      }))}
      value=${column?.kind}
      onChange=${(/** @type {string} */ kind) => put(at, { kind })}
    />
    <p class="note">${kinds.find((kind) => kind.id === column?.kind)?.rule}</p>
  <//>`;
}
