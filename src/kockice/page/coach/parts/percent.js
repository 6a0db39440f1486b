const CERTAIN = 1e-6;

/** A chance in whole percent, which are 0 or 100 only when nothing else can happen. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > CERTAIN) return "<1%";
  if (rounded === 100 && chance < 1 - CERTAIN) return ">99%";
  return `${rounded}%`;
}
