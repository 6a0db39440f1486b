/** An evening goes on past midnight. */
const MORNING_HOUR = 6;

/** When each period began, by the device's calendar. @type {Record<string, (now: Date) => Date>} */
export const PERIODS = {
  tonight: (now) => {
    const day = now.getDate() - Number(now.getHours() < MORNING_HOUR);
    return new Date(now.getFullYear(), now.getMonth(), day, MORNING_HOUR);
  },
  month: (now) => new Date(now.getFullYear(), now.getMonth()),
  year: (now) => new Date(now.getFullYear(), 0),
  ever: () => new Date(0),
};
