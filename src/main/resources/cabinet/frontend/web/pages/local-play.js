// The page for a game that the engine plays here, so that no key waits for the network.

import { SaveKeeper } from "../data/save-keeper.js";
import { Clock } from "../play/clock.js";
import { listenToKeys } from "../play/keyboard.js";
import { listenToPointer } from "../play/pointer.js";
import { Screen } from "../play/screen.js";
import { hasTouch, TouchPad } from "../play/touch-pad.js";
import { html, nothing } from "../vendor/lit-html.js";
import { tell } from "./dialogs.js";
import { pausedCurtain, resultCurtain, staleCurtain, warningOf } from "./play-curtains.js";
import { focusStage, iconButton, onLookingAway, soundButton, stage, timeline } from "./stage.js";
import { clock } from "./words.js";

/** @import { Controls, Game, Page } from "../arcade.js" */
/** @import { PageRun } from "../engine.js" */

/** The end is seen before the result covers it, and a fire key that is still down starts nothing. */
const RESULT_MILLIS = 900;
/** Rewinding begins this long ago, where something can still be done. */
const RUN_UP_MILLIS = 2000;

export class LocalPlay {
  #page;
  #about;
  #game;
  #keeper;
  #screen;
  #pad;
  #clock = new Clock(
    () => this.#tick(),
    () => this.#draw(),
  );
  /** @type {"playing" | "paused" | "ending" | "over" | "rewinding"} */ #mode = "paused";
  #offered = "";
  #moment = 0;
  #id;

  /**
   * @param {Page} page
   * @param {Game} about
   * @param {import("../data/saves.js").Save} save
   * @param {PageRun} game
   */
  constructor(page, about, save, game) {
    this.#page = page;
    this.#about = about;
    this.#game = game;
    this.#id = save.id;
    this.#keeper = new SaveKeeper(save, game, () => this.#hearKeeper());
    this.#screen = new Screen(`${about.title}. Escape pauses.`, page.signal);
    /** @type {Controls} */
    const controls = {
      press: (code, place) => this.#mode === "playing" && game.press(code, place),
      release: (code, place) => this.#mode === "playing" && game.release(code, place),
      point: (action, row, column) => this.#mode === "playing" && game.point(action, row, column),
    };
    this.#pad = new TouchPad(controls, about.takesText);
    game.useTouch(hasTouch());
    listenToKeys(this.#screen.element, controls, !about.takesText);
    listenToPointer(this.#screen, controls, () => this.#pad.actions);
    addEventListener("keydown", (event) => this.#hearKey(event), {
      signal: page.signal,
      capture: true,
    });
    onLookingAway(() => this.#pause(), page.signal);
    page.signal.addEventListener("abort", () => {
      this.#stop();
      this.#keeper.close();
    });
  }

  /** @param {boolean} isFresh */
  async open(isFresh) {
    this.#draw();
    if (isFresh) await this.#resume(true);
    else this.#enter(this.#atRest());
  }

  #atRest() {
    return this.#game.status().status === "playing" ? "paused" : "over";
  }

  /** @param {KeyboardEvent} event */
  #hearKey(event) {
    if (event.key !== "Escape" && event.key !== "F1") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (this.#mode === "playing") this.#pause();
    else if (this.#mode === "paused") void this.#resume(false);
    else if (this.#mode === "rewinding") this.#cancelRewind();
  }

  #hearKeeper() {
    const { id } = this.#keeper.save;
    if (this.#page.signal.aborted) return;
    if (id !== this.#id) history.replaceState(null, "", `#/play/${(this.#id = id)}`);
    if (this.#keeper.link === "diverged" && !this.#keeper.isStale) {
      tell(
        "The arcade cannot follow this game, so it is kept as a separate one, and is not ranked.",
      );
    }
    if (this.#keeper.isStale) {
      this.#stop();
      this.#enter("paused");
    } else {
      this.#show();
    }
  }

  /** @param {boolean} isFresh */
  async #resume(isFresh) {
    if (this.#keeper.isStale) return;
    this.#enter("playing");
    await this.#keeper.play(isFresh);
    if (this.#mode === "playing" && !this.#page.signal.aborted)
      this.#clock.start(this.#game.status().tickMillis);
  }

  #stop() {
    this.#pad.letGo();
    this.#clock.stop();
    this.#game.letGo();
  }

  #pause() {
    if (this.#mode !== "playing") return;
    this.#stop();
    this.#keeper.rest();
    this.#enter("paused");
  }

  #tick() {
    const isLeaving = this.#game.step();
    if (isLeaving) {
      this.#pause();
      location.hash = "#/";
    } else if (this.#atRest() === "over") {
      this.#stop();
      this.#keeper.rest();
      this.#enter("ending");
      setTimeout(() => this.#mode === "ending" && this.#enter("over"), RESULT_MILLIS);
    }
  }

  #draw() {
    this.#screen.show(this.#game.frame());
    const offered = hasTouch() ? this.#game.actions() : "";
    if (offered === this.#offered) return;
    const names = (this.#offered = offered).split(" ");
    this.#pad.offer(this.#about.actions.filter((action) => names.includes(action.name)));
  }

  #beginRewind() {
    this.#pause();
    const { ticks, tickMillis } = this.#game.status();
    this.#seek(ticks - Math.ceil(RUN_UP_MILLIS / tickMillis));
    this.#enter("rewinding");
  }

  /** @param {number} tick */
  #seek(tick) {
    this.#moment = this.#game.seek(Math.max(0, tick));
    this.#draw();
    this.#show();
  }

  #cancelRewind() {
    this.#game.endReview();
    this.#draw();
    this.#enter(this.#atRest());
  }

  async #playFromMoment() {
    if (this.#mode !== "rewinding") return;
    if (this.#moment === this.#game.status().ticks) return this.#cancelRewind();
    this.#enter("playing");
    await this.#keeper.rewind();
    this.#draw();
    await this.#resume(true);
  }

  /** @param {"playing" | "paused" | "ending" | "over" | "rewinding"} mode */
  #enter(mode) {
    this.#mode = mode;
    this.#show();
    if (!this.#page.signal.aborted) focusStage(this.#page.root);
  }

  #curtain() {
    const on = { resume: () => this.#resume(false), rewind: () => this.#beginRewind() };
    if (this.#keeper.isStale) return staleCurtain();
    if (this.#mode === "paused") return pausedCurtain(this.#about, this.#keeper, on);
    return this.#mode === "over" ? resultCurtain(this.#game.status(), this.#keeper, on) : undefined;
  }

  #rewinder() {
    const { ticks, tickMillis, unranked } = this.#game.status();
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      void this.#playFromMoment();
    };
    return html`<form class="timeline" @submit=${submit}>
      ${timeline(
        this.#moment,
        ticks,
        clock(this.#moment * tickMillis),
        (tick) => this.#seek(tick),
        Math.ceil(500 / tickMillis),
      )}
      <button class="primary">Play from here</button>
      <button type="button" @click=${() => this.#cancelRewind()}>Cancel</button>
      ${unranked ? nothing : html`<span class="quiet">A rewound game is not ranked.</span>`}
    </form>`;
  }

  #show() {
    const { title } = this.#about;
    const tools = [
      soundButton(() => this.#enter(this.#mode)),
      this.#mode === "playing"
        ? [
            iconButton("rewind", "Rewind", () => this.#beginRewind()),
            iconButton("pause", "Pause", () => this.#pause()),
          ]
        : nothing,
    ];
    const below =
      this.#mode === "rewinding" ? this.#rewinder() : hasTouch() ? this.#pad.element : nothing;
    this.#page.show(
      title,
      stage({
        title,
        back: "#/",
        warning: warningOf(this.#keeper),
        tools,
        screen: this.#screen.element,
        below,
        curtain: this.#curtain(),
      }),
    );
  }
}
