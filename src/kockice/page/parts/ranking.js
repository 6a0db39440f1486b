import { html } from "../shell/preact.js";

/** @param {{places: {rank: number, name: string, total: number, note?: string}[], isWon: boolean}} props */
export function Ranking({ places, isWon }) {
  return html`<ol class="ranking">
    ${places
      .toSorted((one, other) => one.rank - other.rank)
      .map(
        ({ rank, name, total, note }) =>
          html`<li value=${rank} class=${rank === 1 && isWon ? "winner" : ""}>
            <b>${rank}.</b>
            <bdi class="written clipped" title=${name}>${name}</bdi>
            ${note && html`<small>${note}</small>`}
            <span class="written numeral total">${total}</span>
          </li>`,
      )}
  </ol>`;
}
