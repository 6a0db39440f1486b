import { Dialog } from "../parts/dialog.js";
import { api } from "../shell/api.js";
import { noteHint } from "../shell/device.js";
import { useLoaded } from "../shell/loaded.js";
import { html, useEffect } from "../shell/preact.js";
import { t } from "../shell/words.js";

/**
 * @import { Table } from "../shell/answers.js"
 * @import { Move } from "../shell/api.js"
 */

/** How long a move waits for the tutor. */
const PATIENCE_MS = 3000;

/**
 * The tutor holds a move that loses more than was agreed, if the answer comes quickly.
 * @param {{table: Table, move: Move, onGo: () => void, onCancel: () => void}} props
 */
export function Tutor({ table, move, onGo, onCancel }) {
  const { id, version } = table;
  const { value: judged, error } = useLoaded(
    async () => ({
      move,
      ...(await api(`/tables/${id}/tutor`, {
        body: { version, ...move },
        signal: AbortSignal.timeout(PATIENCE_MS),
      })),
    }),
    [move],
  );
  const opinion = judged?.move === move ? judged : undefined;
  const passes = opinion ? !opinion.warn : Boolean(error);
  useEffect(() => void (passes && onGo()), [passes]);
  useEffect(() => void (opinion?.warn && noteHint(table)), [opinion]);
  if (!opinion?.warn) return null;
  return html`<${Dialog} title=${t("game-tutor")} onClose=${onCancel}>
    <p id="tutor-says">${opinion.text}</p>
    <div class="row even">
      <button type="button" class="button" onClick=${onGo}>${t("game-anyway")}</button>
      <button
        type="button"
        class="button primary"
        autofocus
        aria-describedby="tutor-says"
        onClick=${onCancel}
      >
        ${t("game-think-again")}
      </button>
    </div>
  <//>`;
}
