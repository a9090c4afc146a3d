// What stands in front of a game that is paused or over, and what is said about its saving.

import { arcade } from "../data/arcade.js";
import { hasTouch } from "../play/touch-pad.js";
import { html, nothing } from "../vendor/lit-html.js";
import { controlsOf } from "./game.js";
import { start } from "./starting.js";
import { capital, clock, conditions, number, replayAddress, tableAddress } from "./words.js";

/** @import { Game } from "../arcade.js" */
/** @import { SaveKeeper } from "../data/save-keeper.js" */
/** @import { Status } from "../engine.js" */

/** @param {SaveKeeper} keeper */
export function warningOf({ link, isUnstored }) {
  if (isUnstored && link !== "following" && link !== "settled") return "Not saved";
  return link === "offline" ? "Offline" : link === "failing" ? "The arcade cannot save" : "";
}

/** @param {SaveKeeper} keeper */
function savingOf({ link, isUnstored, isWriting }) {
  if (link === "settled") return "Saved.";
  if (isUnstored) return "Not saved: this browser has no room. Keep this tab open.";
  if (isWriting || link === "following" || link === "connecting") return "Saving…";
  return arcade.isHosted
    ? "Saved in this browser. It goes to the arcade when it can."
    : "Saved in this browser.";
}

/**
 * @param {Game} about
 * @param {SaveKeeper} keeper
 * @param {{resume: () => void, rewind: () => void}} on
 */
export const pausedCurtain = (about, keeper, on) =>
  html`<h2 id="curtain">Paused</h2>
    <p class="row">
      <button class="primary large" @click=${on.resume}>Go on</button>
      <button @click=${on.rewind}>Rewind</button>
      <a class="button" href="#/">Leave</a>
    </p>
    ${hasTouch() ? nothing : controlsOf(about)}
    <p class="quiet" role="status">${savingOf(keeper)} ${capital(conditions(keeper.save.run))}</p>`;

/**
 * @param {Status} status
 * @param {SaveKeeper} keeper
 * @param {{rewind: () => void}} on
 */
export function resultCurtain({ status, score, millis, remark, unranked }, keeper, on) {
  const { run } = keeper.save;
  return html`<h2 id="curtain">${status === "won" ? "You won!" : "Game over"}</h2>
    <p class="score">${number(score)} <span class="quiet">points in ${clock(millis)}</span></p>
    ${remark ? html`<p>${remark}</p>` : nothing}
    <p class="row">
      <button class="primary large" @click=${() => start({ game: run.game, again: run })}>
        Play again
      </button>
      <button @click=${on.rewind}>Rewind</button>
    </p>
    <p class="row">
      ${unranked ? nothing : html`<a class="button" href=${tableAddress(run)}>Scores</a>`}
      <a class="button" href=${replayAddress(run)}>Replay</a>
      <a class="button" href="#/">All games</a>
    </p>
    <p class="quiet" role="status">
      ${savingOf(keeper)} ${capital(conditions({ ...run, unranked }))}
    </p>`;
}

export const staleCurtain = () =>
  html`<h2 id="curtain">This game has gone on somewhere else</h2>
    <p class="row">
      <button class="primary large" @click=${() => location.reload()}>Go on here</button>
      <a class="button" href="#/">Leave</a>
    </p>`;
