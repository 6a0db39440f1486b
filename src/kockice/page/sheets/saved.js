/** A house's own sheet, as it was saved or sent. Its code is the address's fragment. */

import { ScreenLink } from "../menu/invitation.js";
import { Confirm } from "../parts/confirm.js";
import { Dialog } from "../parts/dialog.js";
import { FileLink } from "../parts/file-link.js";
import { Frame } from "../parts/frame.js";
import { keepSheet, ownSheets } from "../parts/games.js";
import { Icon } from "../parts/icon.js";
import { Loading, Problem } from "../parts/notices.js";
import { RulesButton } from "../parts/rules-button.js";
import { gamePath, useApi } from "../shell/api.js";
import { html, useState } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { linkTo } from "../shell/site.js";
import { useStore } from "../shell/store.js";
import { t } from "../shell/words.js";
import { DrawnSheet } from "./drawn.js";

/** @import { Drafting, Game } from "../shell/answers.js" */

export function SavedSheet() {
  const code = `~${useStore(address).hash.replace(/^#(~|%7E)?/i, "")}`;
  return html`<${Shown} key=${code} code=${code} />`;
}

/** @param {{code: string}} props */
function Shown({ code }) {
  /** @type {{value?: Drafting, error?: Error}} */
  const { value: parts, error } = useApi(gamePath(code, "draft", {}));
  const game = parts?.preview.game;
  if (!parts || !game) {
    return html`<${Frame} title=${t("editor-title")}>
      ${error ? html`<${Problem} error=${error} />` : html`<${Loading} />`}
    <//>`;
  }
  const pathOf = (/** @type {string} */ part) => gamePath(code, part, {});
  return html`<${Frame}
    title=${game.name}
    tools=${html`<${RulesButton} pathOf=${pathOf} />`}
    look="editor"
  >
    <div class="paper stack">
      <${Uses} code=${code} game=${game} /><${Worth} path=${pathOf("par")} />
    </div>
    <div class="paper stack"><${DrawnSheet} ...${parts} parts=${parts} /></div>
  <//>`;
}

/** A sheet that is too large for the server's coach goes without. @param {{path: string}} props */
function Worth({ path }) {
  const { value: par, error } = useApi(path);
  if (!par) return !error && html`<${Loading} />`;
  return html`<p class="drawn-worth">
    ${t(par.exact ? "editor-worth" : "editor-worth-estimate", { mean: par.mean })}
  </p>`;
}

/** @param {{code: string, game: Game}} props */
function Uses({ code, game }) {
  const [opened, open] = useState("");
  const onClose = () => open("");
  /** @type {(name: string, icon: string) => unknown} */
  const item = (name, icon) =>
    html`<button type="button" onClick=${() => open(name)}>
      <${Icon} name=${icon} />${t(`editor-${name}`)}
    </button>`;

  function play() {
    keepSheet(code, game);
    go(`/new?game=${code}`);
  }

  return html`<button type="button" class="button primary" onClick=${play}>
      ${t("editor-play")}
    </button>
    <div class="menu">
      ${item("send", "link")}
      <a href=${linkTo(`/sheet/edit?game=${code}`)}
        ><${Icon} name="pencil" />${t("editor-change")}</a
      >
      <${FileLink} path=${gamePath(code, "rule-file", {})} name="${game.name}.toml">
        <${Icon} name="download" />${t("editor-download")}
      <//>
      ${ownSheets().some(({ id }) => id === code) && item("forget", "bin")}
    </div>
    ${opened === "send" &&
    html`<${Dialog} title=${t("editor-send")} onClose=${onClose}
      ><${ScreenLink} path="/sheet#${code}" note=${t("editor-send-note")}
    /><//>`}
    ${opened === "forget" &&
    html`<${Confirm}
      title=${t("editor-forget")}
      yes=${t("editor-forget")}
      onYes=${() => (keepSheet(code, null), go("/"))}
      onClose=${onClose}
    >
      <p>${t("editor-forget-note")}</p>
    <//>`}`;
}
