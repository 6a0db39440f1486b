import { careers } from "../coach/history/tally.js";
import { brief } from "../coach/parts/figures.js";
import { nameOf } from "../parts/places.js";
import { html } from "../shell/preact.js";
import { t } from "../shell/words.js";

/** Who has won most of these games. @param {{tables: import("../shell/answers.js").Table[]}} props */
export function Tally({ tables }) {
  const results = tables
    .filter(({ finished }) => finished)
    .map((table) => ({
      ...table,
      ...{ rules: {}, cutShort: table.ended, estimated: false },
      players: table.players.map((player) => ({
        ...player,
        ...{ name: nameOf(player), level: null, luck: null, skill: null },
      })),
    }));
  if (!results.length) return null;
  const ranked = careers(results).sort((one, other) => other.wins - one.wins);
  return html`<section class="paper tally">
    <table>
      <thead>
        <tr>
          <th><h2>${t("offline-tonight")}</h2></th>
          <th class="caption">${t("offline-played")}</th>
          <th class="caption">${t("offline-wins")}</th>
        </tr>
      </thead>
      <tbody>
        ${ranked.map(
          ({ placing, games, wins }) =>
            html`<tr>
              <th scope="row"><bdi class="written">${placing.name}</bdi></th>
              <td>${games}</td>
              <td class="written numeral">${brief(wins)}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </section>`;
}
