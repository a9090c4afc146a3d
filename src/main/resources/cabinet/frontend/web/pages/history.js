// The games that a player has finished.

import { titleOf } from "../data/arcade.js";
import { library } from "../data/library.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ask } from "./dialogs.js";
import { ago, capital, clock, conditions, number, replayAddress } from "./words.js";

/** @import { Page, Run } from "../arcade.js" */

/** @param {Run} run */
async function erase(run) {
  const question = `Delete this game of ${titleOf(run.game)}?`;
  if (await ask(question, "Its score and its replay go for good.", "Delete"))
    await library.erase(run);
}

/**
 * @param {Run} run
 * @param {unknown} buttons
 */
export const runRow = (run, buttons) =>
  html`<li>
    <div>
      <strong><bdi>${run.name || titleOf(run.game)}</bdi></strong> · ${number(run.score)} points
      <p class="quiet">
        ${[
          run.status === "playing" ? "Paused" : capital(run.status),
          clock(run.millis),
          ago(run.playedAt),
          conditions(run),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </div>
    <p class="row">${buttons}</p>
  </li>`;

/** @param {Page} page */
export async function historyPage(page) {
  const runs = await library.history();
  const buttons = (/** @type {Run} */ run) => [
    run.hasReplay ? html`<a class="button small" href=${replayAddress(run)}>Replay</a>` : nothing,
    html`<button class="small" @click=${() => page.change(() => erase(run))}>Delete</button>`,
  ];
  page.show(
    "History",
    html`<div class="narrow stack">
      <h1 tabindex="-1">History</h1>
      ${runs.length === 0
        ? html`<p class="panel">
            The games that you finish will be here, each with its replay.
            <a href="#/">Choose a game</a>
          </p>`
        : html`<ul class="panel rows">
            ${runs.map((run) => runRow(run, buttons(run)))}
          </ul>`}
    </div>`,
  );
}
