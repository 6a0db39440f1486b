/** Days and periods, by the device's calendar. */

/** An evening goes on past midnight. */
const MORNING_HOUR = 6;

/** When each period began. @type {Record<string, (now: Date) => Date>} */
export const PERIODS = {
  tonight: (now) => {
    const day = now.getDate() - Number(now.getHours() < MORNING_HOUR);
    return new Date(now.getFullYear(), now.getMonth(), day, MORNING_HOUR);
  },
  month: (now) => new Date(now.getFullYear(), now.getMonth()),
  year: (now) => new Date(now.getFullYear(), 0),
  ever: () => new Date(0),
};

/** A time in ISO 8601, on the device's clock. @param {number} seconds Since 1970. */
export function localTime(seconds) {
  const behind = new Date(1000 * seconds).getTimezoneOffset();
  const clock = new Date(1000 * seconds - 60_000 * behind).toISOString().slice(0, 19);
  const offset = new Date(60_000 * Math.abs(behind)).toISOString().slice(11, 16);
  return `${clock}${behind > 0 ? "-" : "+"}${offset}`;
}

/** @param {number} seconds */
export const localDay = (seconds) => localTime(seconds).slice(0, 10);

/** The query by which a server knows the device's days. */
export const inZone = () =>
  new URLSearchParams({ zone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "" });
