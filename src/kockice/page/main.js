import { DeadEnd } from "./parts/frame.js";
import { show } from "./parts/recovery.js";
import { findScreen } from "./routes.js";
import { keepSparePad } from "./shell/installing.js";
import { html } from "./shell/preact.js";
import { address, followLinks } from "./shell/router.js";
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
keepSparePad();
followLinks((path) => Boolean(findScreen(path)));
findScreen(location.pathname)?.Screen.preload();
await loadWords("page");
show(Page);
