// A game's score tables.

import { requireGame } from "../data/arcade.js";
import { me } from "../data/identity.js";
import { library } from "../data/library.js";
import { html, nothing } from "../vendor/lit-html.js";
import { start } from "./starting.js";
import { capital, clock, number, replayAddress } from "./words.js";

/** @import { Page, Table } from "../arcade.js" */

const nameOf = (/** @type {Table} */ table) => capital(table.title || "standard");

/**
 * @param {Table | undefined} table
 * @param {string} [own] the id of one of the player's runs, to point out
 */
export const scoreTable = (table, own) =>
  table
    ? html`<table>
        <caption>
          ${nameOf(table)}
        </caption>
        <thead>
          <tr>
            <th class="figure">#</th>
            <th>Player</th>
            <th class="figure">Score</th>
            <th class="figure">Replay</th>
          </tr>
        </thead>
        <tbody>
          ${table.entries.map(
            (run, place) =>
              html`<tr
                aria-current=${run.id === own && run.player === (me.player?.id ?? 0)
                  ? "true"
                  : nothing}
              >
                <td class="figure">${place + 1}</td>
                <td><bdi>${run.playerName}</bdi></td>
                <td class="figure"><strong>${number(run.score)}</strong></td>
                <td class="figure">
                  ${run.hasReplay
                    ? html`<a href=${replayAddress(run)}
                        ><span class="spoken">Watch number ${place + 1}, </span>${clock(
                          run.millis,
                        )}</a
                      >`
                    : clock(run.millis)}
                </td>
              </tr>`,
          )}
        </tbody>
      </table>`
    : html`<p class="quiet">No score here yet. The first could be yours.</p>`;

/**
 * @param {Page} page
 * @param {string} id
 * @param {string} [key] the table's
 * @param {string} [own]
 */
export async function scoresPage(page, id, key, own) {
  const game = requireGame(id);
  const tables = await library.tables(id);
  const shown = key === undefined ? tables.at(0) : tables.find((table) => table.key === key);
  page.show(
    `${game.title} scores`,
    html`<div class="narrow stack">
      <div class="row heading">
        <h1 tabindex="-1"><a href="#/game/${id}">${game.title}</a> scores</h1>
        <button class="primary" @click=${() => start({ game: id })}>Play</button>
      </div>
      ${tables.some((table) => table !== shown)
        ? html`<nav class="row tabs" aria-label="Tables">
            ${tables.map(
              (table) =>
                html`<a
                  href="#/scores/${id}/${encodeURIComponent(table.key)}"
                  aria-current=${table === shown ? "page" : nothing}
                  >${nameOf(table)}</a
                >`,
            )}
          </nav>`
        : nothing}
      <div class="panel">${scoreTable(shown, own)}</div>
    </div>`,
  );
}
