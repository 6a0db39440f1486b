/** The score pad that needs no server. It has one address, and `?game=` opens a game. */

import { lazyScreen } from "../parts/lazy.js";
import { show } from "../parts/recovery.js";
import { html } from "../shell/preact.js";
import { address, followLinks } from "../shell/router.js";
import { useStore } from "../shell/store.js";
import { ignoreEchoes } from "../shell/taps.js";
import { followTheme } from "../shell/theme.js";
import { language, loadWords } from "../shell/words.js";
import { FOLDER, install } from "./site.js";

const Home = lazyScreen(async () => (await import("./home.js")).Home);

const Sheets = lazyScreen(async () => (await import("./sheets.js")).Sheets);

function Pad() {
  useStore(language);
  const { searchParams } = useStore(address);
  const id = searchParams.get("game");
  return id ? html`<${Sheets} key=${id} id=${id} />` : html`<${Home} query=${searchParams} />`;
}

followTheme();
ignoreEchoes();
followLinks((path) => path === FOLDER);
await loadWords("page");
show(Pad);
install();
