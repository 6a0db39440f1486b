/** The coach's parts of a table. */

export { Chances } from "./table/chances.js";
export { Hint } from "./table/hint.js";
export { Tutor } from "./table/tutor.js";
