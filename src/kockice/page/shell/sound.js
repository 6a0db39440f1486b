/** Whether dice are heard and felt, and the loudspeaker. */

import { recall, remember } from "./device.js";
import { Store } from "./store.js";

export const isLively = new Store(recall("lively", true));
isLively.listeners.add((chosen) => remember("lively", chosen));

/** There is none until the page has been tapped. @type {AudioContext | undefined} */
export let audio;

/** A browser allows this only on a tap. */
export function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}
