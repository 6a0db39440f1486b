/** Calling a player who looks elsewhere: by the tab's icon, and in the ways that they asked for. */

import { recall, remember } from "../shell/device.js";
import { useEffect, useRef } from "../shell/preact.js";
import { cameFrom } from "../shell/router.js";
import { FOLDER } from "../shell/site.js";
import { audio, isLively, wakeAudio } from "../shell/sound.js";

/** @typedef {"sound" | "vibration" | "notification"} Way */

const WORKER = "/sitting/notifier.js";

/**
 * The ways of calling that this browser has. Notifications need HTTPS, and desktops only pretend to vibrate.
 * @type {Way[]}
 */
export const WAYS = /** @type {Way[]} */ ([
  "sound",
  "vibrate" in navigator && matchMedia("(pointer: coarse)").matches && "vibration",
  "Notification" in window && "serviceWorker" in navigator && "notification",
]).filter(Boolean);

export function chosenWays() {
  return recall("attention", /** @type {Way[]} */ ([]));
}

/**
 * Turns a way on or off, and says whether the browser allowed it. Call it on a tap.
 * @param {Way} way
 * @param {boolean} wanted
 */
export async function chooseWay(way, wanted) {
  if (wanted && way === "notification" && (await Notification.requestPermission()) !== "granted") {
    return false;
  }
  const others = chosenWays().filter((each) => each !== way);
  remember("attention", wanted ? [...others, way] : others);
  if (wanted) CALLS[way]("", "");
  return true;
}

/**
 * @param {string | null} call What the player is wanted for, if anything.
 * @param {string} where
 * @param {number} turn A hidden page may miss the others' turns between two of its own.
 */
export function useAttention(call, where, turn) {
  // Whoever opens a table is looking at it, but a page follows a rematch by itself.
  const isOpening = useRef(!/^\/t\/[\w-]+$/.test(cameFrom() ?? ""));
  useEffect(() => {
    if (call && !isOpening.current) for (const way of chosenWays()) CALLS[way](call, where);
    isOpening.current = false;
    showIcon(call ? iconAt("calling.svg") : iconAt("icon.svg"));
  }, [call, call && turn]);
  useEffect(() => {
    addEventListener("click", allowSound);
    return () => {
      removeEventListener("click", allowSound);
      showIcon(iconAt("icon.svg"));
    };
  }, []);
}

/** @type {Record<Way, (call: string, where: string) => unknown>} */
const CALLS = {
  sound: chime,
  vibration: () => navigator.vibrate?.([120, 80, 120]),
  notification: (call, where) => notify(call, where).catch(() => {}),
};

/** @param {string} path */
function showIcon(path) {
  document.querySelector("link[rel=icon]")?.setAttribute("href", path);
}

function allowSound() {
  if (isLively.value || chosenWays().includes("sound")) wakeAudio();
}

function chime() {
  allowSound();
  if (audio?.state === "closed" || !audio) return;
  const now = audio.currentTime;
  const [tone, loudness] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.setValueAtTime(660, now).setValueAtTime(880, now + 0.12);
  loudness.gain.setValueAtTime(0.25, now).exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(loudness).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.5);
}

/**
 * Android shows notifications only through a service worker.
 * @param {string} call
 * @param {string} where
 */
async function notify(call, where) {
  const worker = await navigator.serviceWorker.register(WORKER);
  if (!call || document.hasFocus()) return;
  // Without `renotify`, one that replaces another under the same tag is silent.
  const how = { body: where, icon: iconAt("icon-192.png"), tag: location.href, renotify: true };
  await worker.showNotification(call, how);
}

/** @param {string} name */
function iconAt(name) {
  return `${FOLDER}icons/${name}`;
}
