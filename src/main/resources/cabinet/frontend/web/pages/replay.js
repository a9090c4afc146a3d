// Plays a game back, with a timeline to drag, and lets the viewer take over at any moment.

import { loadEngine, requireGame } from "../data/arcade.js";
import { owner } from "../data/identity.js";
import { library } from "../data/library.js";
import { wordsFor } from "../data/refusal.js";
import { addSave } from "../data/saves.js";
import { Clock } from "../play/clock.js";
import { Screen } from "../play/screen.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ask, download, tell } from "./dialogs.js";
import { iconButton, soundButton, stage, timeline } from "./stage.js";
import { playAtOnce } from "./starting.js";
import { showStream } from "./streamed-play.js";
import { clock, number } from "./words.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
const TURN_MILLIS = 500;
const STRIDE_MILLIS = 2000;

/**
 * @param {import("../arcade.js").Page} page
 * @param {string} player
 * @param {string} id
 */
export async function replayPage(page, player = "", id = "") {
  const run = await library.replay(player, id);
  const about = requireGame(run.game);
  const [title, back] = [`${about.title} replay`, `#/game/${run.game}`];
  if (!about.hasEngine) {
    return showStream(page, {
      title,
      query: `replay=${run.id}&of=${run.player}`,
      back,
      actions: about.actions,
    });
  }
  const [engine, file] = await Promise.all([loadEngine(), library.file(run)]);
  if (page.signal.aborted) return;
  const game = engine.open(file, true);
  // Hints about keys would be untrue here.
  game.useTouch(true);
  const { ticks } = game.status();
  const tickMillis = game.status().tickMillis || TURN_MILLIS;
  const screen = new Screen(title, page.signal);
  const projector = new Clock(
    () => (moment = game.roll(speed === 1)) >= ticks && projector.stop(),
    draw,
  );
  let moment = game.seek(0);
  let speed = 1;
  page.signal.addEventListener("abort", () => projector.stop());
  screen.element.addEventListener("keydown", ({ key }) => key === " " && toggle());
  screen.element.addEventListener("click", toggle);
  toggle();

  function toggle() {
    if (moment >= ticks) moment = game.seek(0);
    if (projector.isRunning) projector.stop();
    else projector.start(tickMillis / speed);
    draw();
  }

  /** @param {number} tick */
  function seek(tick) {
    moment = game.seek(tick);
    if (moment >= ticks) projector.stop();
    draw();
  }

  /** @param {Event} event */
  function changeSpeed(event) {
    speed = Number(/** @type {HTMLSelectElement} */ (event.target).value);
    if (projector.isRunning) projector.start(tickMillis / speed);
  }

  async function takeOver() {
    projector.stop();
    draw();
    if (
      !(await ask(
        "Play on from here?",
        "You get a new game of your own, which is not ranked. The replay stays as it is.",
        "Play on",
      ))
    )
      return;
    const mine = engine.open(file, true);
    mine.seek(moment);
    mine.playOn("TAKEN_OVER");
    await addSave(owner(), mine, { options: run.options }).then(
      ({ id }) => playAtOnce(id),
      (error) => tell(wordsFor(error)),
    );
  }

  function draw() {
    screen.show(game.frame());
    const below = html`<div class="timeline">
      ${iconButton(
        projector.isRunning ? "pause" : "play",
        projector.isRunning ? "Pause" : "Play",
        toggle,
      )}
      ${timeline(
        moment,
        ticks,
        clock(moment * tickMillis),
        seek,
        Math.ceil(STRIDE_MILLIS / tickMillis),
      )}
      <select aria-label="Speed" @change=${changeSpeed}>
        ${SPEEDS.map(
          (each) => html`<option value=${each} ?selected=${each === 1}>${each}×</option>`,
        )}
      </select>
      ${about.inPage
        ? html`<button ?disabled=${moment >= ticks} @click=${takeOver}>Take over</button>`
        : nothing}
      <button @click=${() => download(`${run.game}-${run.id}.replay`, file)}>Download</button>
    </div>`;
    const heading = html`${about.title} · <bdi>${run.playerName}</bdi> · ${number(run.score)}`;
    page.show(
      title,
      stage({ title: heading, back, tools: soundButton(draw), screen: screen.element, below }),
    );
  }
}
