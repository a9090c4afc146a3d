// The games that others are playing and have opened to spectators.

import { titleOf } from "../data/arcade.js";
import { call, me } from "../data/identity.js";
import { html } from "../vendor/lit-html.js";
import { showStream } from "./streamed-play.js";
import { number } from "./words.js";

/** @typedef {{player: number, playerName: string, game: string, score: number}} Live */

const REFRESH_MILLIS = 3000;

/** @param {Live} live */
const row = ({ player, playerName, game, score }) =>
  html`<li>
    <div>
      <strong><bdi>${playerName}</bdi></strong>
      <p class="quiet">${titleOf(game)} · ${number(score)} points</p>
    </div>
    <a class="button primary" href="#/watch/${player}"
      >Watch<span class="spoken"> ${playerName}</span></a
    >
  </li>`;

/**
 * @param {import("../arcade.js").Page} page
 * @param {string} [watched] a player's id
 */
export async function watchPage(page, watched) {
  if (watched)
    return showStream(page, {
      title: "Watching",
      query: `watch=${Number(watched)}`,
      back: "#/watch",
      actions: [],
    });
  const refresh = async () => {
    /** @type {Live[]} */
    const games = (await call("GET live")).filter(
      (/** @type {Live} */ live) => live.player !== me.player?.id,
    );
    page.show(
      "Watch",
      html`<div class="narrow stack">
        <h1 tabindex="-1">Watch</h1>
        ${games.length === 0
          ? html`<p class="panel">
              Nobody is playing in public just now. You can open your own games to spectators in
              your <a href="#/account">account</a>.
            </p>`
          : html`<ul class="panel rows">
              ${games.map(row)}
            </ul>`}
      </div>`,
    );
  };
  await refresh();
  if (page.signal.aborted) return;
  const timer = setInterval(() => refresh().catch(() => {}), REFRESH_MILLIS);
  page.signal.addEventListener("abort", () => clearInterval(timer));
}
