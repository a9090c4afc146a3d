// One game's page: how it is played, its options, and its best scores.

import { requireGame } from "../data/arcade.js";
import { library } from "../data/library.js";
import { orOffline } from "../data/refusal.js";
import { html, nothing } from "../vendor/lit-html.js";
import { pausedGames } from "./paused-games.js";
import { scoreTable } from "./scores.js";
import { start } from "./starting.js";
import { cover } from "./thumbnail.js";
import { capital } from "./words.js";

/** @import { Game, Option, Page } from "../arcade.js" */

/** @param {Game} game */
export const controlsOf = (game) =>
  html`<dl class="controls">
    ${game.controls.map(
      ({ keys, action }) =>
        html`<dt><kbd>${keys}</kbd></dt>
          <dd>${action}</dd>`,
    )}
  </dl>`;

/**
 * @param {Option} option
 * @param {string} value
 * @param {(value: string) => void} choose
 */
function field({ key, help, values, least, most }, value, choose) {
  const onChange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.reportValidity()) choose(input.value);
  };
  const input = values
    ? html`<select name=${key} @change=${onChange}>
        ${values.map((each) => html`<option .selected=${each === value}>${each}</option>`)}
      </select>`
    : html`<input
        name=${key}
        type=${least === undefined ? "text" : "number"}
        dir="auto"
        min=${least ?? nothing}
        max=${most ?? nothing}
        ?required=${least !== undefined}
        .value=${value}
        @change=${onChange}
      />`;
  return html`<label>${capital(key)} ${input} <span class="quiet">${capital(help)}</span></label>`;
}

/**
 * @param {Page} page
 * @param {string} id
 */
export async function gamePage(page, id) {
  const game = requireGame(id);
  const [options, tables, { paused }] = await Promise.all([
    library.options(id),
    orOffline(library.tables(id), () => undefined),
    library.overview(),
  ]);
  // A field is left by the click that starts the game, which must wait for the choice to be kept.
  let choosing = Promise.resolve();
  const choose =
    (/** @type {Option} */ { key }) =>
    (/** @type {string} */ value) =>
      (choosing = page.change(() => library.choose(id, key, value)));
  page.show(
    game.title,
    html`<section class="hero">
        <div class="stack">
          <h1 tabindex="-1">${game.title}</h1>
          <p>${game.blurb}</p>
          <p class="row">
            <button class="primary large" @click=${() => choosing.then(() => start({ game: id }))}>
              Play
            </button>
            ${game.inPage
              ? html`<button @click=${() => start({ game: id, daily: true })}>
                  Today’s challenge
                </button>`
              : nothing}
          </p>
        </div>
        ${cover(id)}
      </section>
      ${pausedGames(
        page,
        paused.filter((run) => run.game === id),
        false,
      )}
      <div class="panels">
        <section class="panel">
          <h2>Controls</h2>
          ${controlsOf(game)}
        </section>
        ${game.options.length === 0
          ? nothing
          : html`<section class="panel">
              <h2>Options</h2>
              ${game.options.map((option) =>
                field(option, options[option.key] ?? option.preset, choose(option)),
              )}
            </section>`}
        <section class="panel">
          <h2>Scores</h2>
          ${tables ? scoreTable(tables.at(0)) : html`<p class="quiet">Scores need the network.</p>`}
          ${tables && tables.length > 1
            ? html`<a href="#/scores/${id}">All ${tables.length} tables</a>`
            : nothing}
        </section>
      </div>`,
  );
}
