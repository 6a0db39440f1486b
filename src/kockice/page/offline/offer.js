/** @import { Variant } from "./game/layout.js" */

/**
 * The games that this pad was written with, each as its variants.
 * @returns {Promise<Variant[][]>}
 */
export async function loadOffer() {
  const answer = await fetch(new URL("../games.json", import.meta.url));
  /** Each part stands once, and names the earlier ones in it by their places. @type {any[]} */
  const parts = await answer.json();
  for (const part of parts) {
    if (typeof part !== "object" || !part) continue;
    for (const key of Object.keys(part)) part[key] = parts[part[key]];
  }
  return parts.at(-1);
}
