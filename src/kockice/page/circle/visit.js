/** A circle as one device has it open. Others change it too, so it is asked for again and again. */

import { api, Refusal, refusedWith } from "../shell/api.js";
import { addKey, drawnFor, knownCircles, noteCircle, noteTable } from "../shell/device.js";
import { useLoaded, useTick } from "../shell/loaded.js";
import { useEffect } from "../shell/preact.js";
import { address, go } from "../shell/router.js";
import { useStore } from "../shell/store.js";
import { language, t } from "../shell/words.js";

/**
 * @import { Circle } from "../shell/answers.js"
 *
 * @typedef {object} Own
 * @property {string} key
 * @property {string} [me] The member whose device this is.
 * @property {string[]} active The members who have not retired.
 * @property {number} tick It changes whenever the circle may have.
 * @property {() => void} refresh
 * @property {(path: string, request?: Parameters<typeof api>[1]) => Promise<any>} ask
 *
 * @typedef {Circle & Own} Visit
 */

/**
 * @param {string} id
 * @returns {{visit?: Visit, error?: Error, retry: () => void}}
 */
export function useVisit(id) {
  const { hash } = useStore(address);
  const [tick, refresh] = useTick();
  const { value: circle, error } = useLoaded(() => open(id, hash), [hash, tick]);
  const known = knownCircles()[id];
  if (!circle || !known || refusedWith(error, 403, 404)) return { error, retry: refresh };
  const { key } = known;
  /** @type {Own} */
  const own = {
    key,
    me: memberOf(circle, known)?.name,
    active: circle.members.filter(({ retired }) => !retired).map(({ name }) => name),
    tick,
    refresh,
    ask: (path, request) => api(`/circles/${id}${path}`, { key, ...request }),
  };
  return { visit: { ...circle, ...own }, error, retry: refresh };
}

/**
 * Whose device this is. A member who was merged into another is among that one's former names.
 * @param {Circle} circle
 * @param {{me?: string, member?: number}} [known]
 */
function memberOf({ members }, { me = "", member } = {}) {
  const merged = members.find(({ former = [] }) => former.includes(me));
  const named = members.find(({ name }) => name === me);
  return members.find(({ id }) => id === member) ?? (member ? merged : (named ?? merged));
}

/**
 * The circle, by the link's key or a remembered one: an old link doesn't spoil a new one.
 * @param {string} id
 * @param {string} hash
 * @returns {Promise<Circle>}
 */
async function open(id, hash) {
  const known = knownCircles()[id];
  const keys = [known?.key, /^#key=([!-~]+)$/.exec(hash)?.[1], known?.next].filter(Boolean);
  let refusal = new Refusal(403, t("company-no-key"));
  for (const key of new Set(keys)) {
    try {
      const circle = await api(`/circles/${id}`, { key, seconds: 15 });
      const { name: me, id: member } = memberOf(circle, knownCircles()[id]) ?? {};
      noteCircle(id, { name: circle.name, me, member, ...(key !== known?.key && { key }) });
      return circle;
    } catch (error) {
      if (refusedWith(error, 404)) noteCircle(id, null);
      if (!refusedWith(error, 403)) throw error;
      refusal = /** @type {Refusal} */ (error);
    }
  }
  throw refusal;
}

/**
 * One of the circle's answers, kept fresh.
 * @param {Visit} visit
 * @param {string} path
 * @returns {{value?: any, error?: Error, retry: () => void}}
 */
export function usePart(visit, path) {
  const part = useLoaded(() => visit.ask(path), [path, visit.tick, useStore(language)]);
  const unjudged = part.value?.unjudged;
  useEffect(() => {
    const timer = unjudged ? setTimeout(visit.refresh, 1500) : 0;
    return () => clearTimeout(timer);
  }, [part.value]);
  return part;
}

/**
 * Asks for something that gives a table and a key to it, and goes there.
 * @param {Visit} visit
 * @param {string} path
 * @param {object} asked
 * @param {string} [contest]
 */
export async function sitDown(visit, path, asked, contest) {
  const { key, forget } = drawnFor(JSON.stringify([visit.id, path, asked]));
  const { id } = await visit.ask(path, { body: { ...asked, key }, seconds: 15 }).catch((error) => {
    if (refusedWith(error, 409, 422)) forget();
    throw error;
  });
  addKey(id, key);
  forget();
  goToTable(visit, id, contest);
}

/**
 * @param {Visit} visit
 * @param {string} id
 * @param {string} [contest]
 */
export function goToTable(visit, id, contest) {
  noteTable(id, { circle: visit.id, contest });
  go(`/t/${id}`);
}
