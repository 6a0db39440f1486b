import { DeadEnd } from "./parts/frame.js";
import { show } from "./parts/recovery.js";
import { findScreen } from "./routes.js";
import { html } from "./shell/preact.js";
import { address, followLinks } from "./shell/router.js";
import { IS_APP } from "./shell/site.js";
import { useStore } from "./shell/store.js";
import { ignoreEchoes } from "./shell/taps.js";
import { followTheme } from "./shell/theme.js";
import { language, loadWords, t } from "./shell/words.js";

function Page() {
  useStore(language);
  const { pathname, searchParams } = useStore(address);
  const { Screen = Nowhere, parts = {} } = findScreen(pathname) ?? {};
  return html`<${Screen} key=${pathname} ...${parts} query=${searchParams} />`;
}

function Nowhere() {
  return html`<${DeadEnd} heading=${t("page-nowhere")} />`;
}

followTheme();
ignoreEchoes();
followLinks((path) => Boolean(findScreen(path)));
findScreen(address.value.pathname)?.Screen.preload();
await Promise.all((IS_APP ? ["page", "offline"] : ["page"]).map(loadWords));
show(Page);
if (IS_APP) (await import("./offline/settling.js")).settle();
