// The front page: today's challenge, the games to continue, and every game.

import { arcade, today } from "../data/arcade.js";
import { me } from "../data/identity.js";
import { library } from "../data/library.js";
import { wordsFor } from "../data/refusal.js";
import { html, nothing } from "../vendor/lit-html.js";
import { pausedGames } from "./paused-games.js";
import { start } from "./starting.js";
import { cover } from "./thumbnail.js";
import { number } from "./words.js";

/** @import { Game, Overview, Page } from "../arcade.js" */

/** The games are shown without the player's own, if those take longer than this. */
const PATIENCE_MILLIS = 250;
/** @type {Overview} */
const NOTHING_YET = { paused: [], bests: {}, canRevive: false, notice: "" };

/** @param {Game} game */
const challenge = (game) =>
  html`<section class="hero" aria-labelledby="today">
    <div class="stack">
      <h2 id="today"><span class="eyebrow">Today’s challenge</span> ${game.title}</h2>
      <p>${game.blurb}</p>
      <p class="quiet">Everybody gets the same game today.</p>
      <p class="row">
        <button class="primary large" @click=${() => start({ game: game.id, daily: true })}>
          Play today’s game
        </button>
        <a class="button" href="#/scores/${game.id}">Scores</a>
      </p>
    </div>
    ${cover(game.id)}
  </section>`;

/**
 * @param {Game} game
 * @param {number | undefined} best
 */
const card = (game, best) =>
  html`<li class="card">
    <button class="face" @click=${() => start({ game: game.id })}>
      ${cover(game.id)}
      <span class="title"><span class="spoken">Play </span>${game.title}</span>
    </button>
    <p class="quiet">${game.blurb}</p>
    <p class="row foot">
      <a href="#/game/${game.id}"
        >Options and scores<span class="spoken"> of ${game.title}</span></a
      >
      ${best ? html`<span class="best">Best ${number(best)}</span>` : nothing}
    </p>
  </li>`;

/** @param {Page} page */
export async function homePage(page) {
  const dailies = arcade.games.filter((game) => game.inPage);
  const show = (/** @type {Overview} */ { paused, bests, canRevive, notice }) =>
    page.show(
      "",
      html`<h1 class="spoken" tabindex="-1">Cabinet</h1>
        ${me.player?.isBanned
          ? html`<p class="note">
              The host has banned this player. <a href="#/account">Sign out</a> to let somebody else
              play.
            </p>`
          : nothing}
        ${notice ? html`<p class="note">${notice}</p>` : nothing}
        ${pausedGames(page, paused, canRevive)}
        ${dailies.length > 0 ? challenge(dailies[today() % dailies.length]) : nothing}
        <section aria-labelledby="games">
          <h2 id="games" class="heading">Games</h2>
          <ul class="cards">
            ${arcade.games.map((game) => card(game, bests[game.id]))}
          </ul>
        </section>
        <p class="quiet colophon">
          ${arcade.isHosted
            ? html`No game here is ever lost: leave when you like, and go on from any device.
                <a href="#/console">Open the terminal console</a>`
            : html`Your games are kept in this browser only. <a href="#/saves">Keep a copy</a>`}
        </p>`,
    );
  const timer = page.root.isConnected ? 0 : setTimeout(show, PATIENCE_MILLIS, NOTHING_YET);
  const overview = await library
    .overview()
    .catch((error) => ({ ...NOTHING_YET, notice: wordsFor(error) }));
  clearTimeout(timer);
  show(overview);
}
