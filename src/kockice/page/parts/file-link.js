import { useAction } from "../shell/action.js";
import { api, apiUrl } from "../shell/api.js";
import { html } from "../shell/preact.js";
import { saveFile } from "../shell/save.js";
import { IS_APP } from "../shell/site.js";
import { explain } from "./notices.js";
import { alarm } from "./recovery.js";

/**
 * A link to a file of the API. The app has no address for one, so it saves it.
 * @param {{path: string, name: string, shown?: boolean, children: unknown}} props A server's file
 *   that is `shown` opens in a tab. The others are the link's.
 */
export function FileLink({ path, name, shown, children, ...props }) {
  const { run, busy } = useAction();
  if (!IS_APP) {
    const how = shown ? { target: "_blank" } : { download: name };
    return html`<a href=${apiUrl(path)} ...${how} ...${props}>${children}</a>`;
  }
  const save = () =>
    api(path, { asFile: true }).then(
      (content) => saveFile(content, name),
      (error) => alarm.set(explain(error)),
    );
  return html`<button
    type="button"
    aria-disabled=${String(busy)}
    onClick=${() => run(save)}
    ...${props}
  >
    ${children}
  </button>`;
}
