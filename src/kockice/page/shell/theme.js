/** Light or dark, by the system's setting unless the player has chosen; and the kind of type. */

import { recall, remember } from "./device.js";
import { mediaStore, Store } from "./store.js";

export const THEMES = ["system", "light", "dark"];
export const theme = new Store(recall("theme", "system"));
export const TYPES = ["pencil", "plain"];
export const type = new Store(recall("type", "pencil"));
const systemIsDark = mediaStore("(prefers-color-scheme: dark)");

function paint() {
  const ofSystem = systemIsDark.value ? "dark" : "light";
  document.documentElement.dataset.theme = theme.value === "system" ? ofSystem : theme.value;
  document.documentElement.dataset.type = type.value;
  const cloth = getComputedStyle(document.documentElement).getPropertyValue("--cloth");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", cloth);
}

export function followTheme() {
  theme.listeners.add(paint).add((chosen) => remember("theme", chosen));
  type.listeners.add(paint).add((chosen) => remember("type", chosen));
  systemIsDark.listeners.add(paint);
  paint();
}
