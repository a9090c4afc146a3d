// The cards of games that can be continued.

import { titleOf } from "../data/arcade.js";
import { library } from "../data/library.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ask, tell } from "./dialogs.js";
import { preview } from "./thumbnail.js";
import { ago, clock, conditions, number } from "./words.js";

/** @import { Page, Run } from "../arcade.js" */

/** @param {Run} run */
async function rename(run) {
  const fields = await ask(
    "Name this game",
    html`<label
      >Name <input name="name" dir="auto" maxlength="24" autocomplete="off" .value=${run.name}
    /></label>`,
    "Save",
  );
  if (fields) await library.rename(run, String(fields.get("name")));
}

/** @param {Run} run */
async function end(run) {
  if (
    !(await ask(
      `End this game of ${titleOf(run.game)}?`,
      "You can bring back the last game that you ended.",
      "End it",
    ))
  )
    return;
  const ended = /** @type {{limit?: string} | undefined} */ (await library.end(run));
  if (ended?.limit) tell(ended.limit);
}

/**
 * @param {Page} page
 * @param {Run} run
 */
function card(page, run) {
  const name = run.name || titleOf(run.game);
  return html`<li class="card">
    <a class="face" href="#/play/${run.id}">
      ${preview(run)}
      <span class="title"><span class="spoken">Continue </span><bdi>${name}</bdi></span>
    </a>
    <p class="quiet">
      ${[
        run.name && titleOf(run.game),
        `${number(run.score)} points`,
        clock(run.millis),
        ago(run.playedAt),
        conditions(run),
      ]
        .filter(Boolean)
        .join(" · ")}
    </p>
    <p class="row foot">
      <button
        class="small"
        aria-label="Name ${name}"
        @click=${() => page.change(() => rename(run))}
      >
        Name
      </button>
      <button class="small" aria-label="End ${name}" @click=${() => page.change(() => end(run))}>
        End
      </button>
    </p>
  </li>`;
}

/**
 * @param {Page} page
 * @param {Run[]} runs
 * @param {boolean} canRevive
 */
export const pausedGames = (page, runs, canRevive) =>
  runs.length === 0 && !canRevive
    ? nothing
    : html`<section aria-labelledby="continue">
        <div class="row heading">
          <h2 id="continue">Continue</h2>
          ${canRevive
            ? html`<button class="small" @click=${() => page.change(library.revive)}>
                Bring back the last game ended
              </button>`
            : nothing}
        </div>
        <ul class="cards shelf">
          ${runs.map((run) => card(page, run))}
        </ul>
      </section>`;
