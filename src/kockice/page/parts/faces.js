import { html } from "../shell/preact.js";
import { Die } from "./dice.js";

export const FACES = [1, 2, 3, 4, 5, 6];

/** A key for each face. Needs look/keys.css. @param {{onTap: (face: number) => void}} props */
export function Faces({ onTap }) {
  return html`<div class="faces" data-quick>
    ${FACES.map(
      (face) =>
        html`<button type="button" aria-label=${face} onClick=${() => onTap(face)}>
          <${Die} face=${face} />
        </button>`,
    )}
  </div>`;
}
