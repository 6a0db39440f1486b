import { useEffect } from "../shell/preact.js";

export const Chances = () => null;
export const Hint = () => null;

/** @param {{onGo: () => void}} props */
export function Tutor({ onGo }) {
  useEffect(() => void onGo(), []);
  return null;
}
