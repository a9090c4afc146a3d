// Keeps the game in play safe: in this browser twice a second, and on the host if there is one.

import { arcade } from "./arcade.js";
import { Follower } from "./follower.js";
import { addSave, isBrowsersOwn, summarise, updateSave } from "./saves.js";
import { keepApart } from "./unsent.js";

/** @import { PageRun } from "../engine.js" */
/** @import { Save } from "./saves.js" */

const JOURNAL_MILLIS = 500;
const WORD_MILLIS = 700;

/** Settles when the game that was left last has been put away, so that lists show it as it is. */
export let lastClosing = Promise.resolve();

export class SaveKeeper {
  save;
  /** Whether the game has gone on in another tab or on another device, so that this copy is stale. */
  isStale = false;
  /** Whether the browser has failed to store the latest play. */
  isUnstored = false;
  /** Whether a game that has been put down is still on its way to the browser's disk. */
  isWriting = false;
  #isPlaying = false;
  #game;
  #onChange;
  /** @type {Follower | undefined} */ #follower;
  #journalled;
  #timer = 0;
  /** @type {Promise<unknown>} */ #writes = Promise.resolve();
  #heard = () => {};

  /**
   * @param {Save} save
   * @param {PageRun} game
   * @param {() => void} onChange
   */
  constructor(save, game, onChange) {
    this.save = save;
    this.#game = game;
    this.#onChange = onChange;
    this.#journalled = game.status().ticks;
    this.#follow();
    if (!save.isSent) this.#follower?.rest();
  }

  /** How the host stands, if it follows this game. */
  get link() {
    return this.#follower?.state;
  }

  /**
   * Readies the game for play, which first means hearing whether it has gone on elsewhere.
   * @param {boolean} isFresh whether the host has only just handed it over
   */
  async play(isFresh) {
    this.#isPlaying = true;
    this.#follower?.play();
    if (this.link === "connecting" && this.save.isSent && !isFresh) await this.#word();
    await this.#write(() => ({}));
    clearInterval(this.#timer);
    if (this.#isPlaying) this.#timer = setInterval(() => this.#journal(), JOURNAL_MILLIS);
  }

  rest() {
    if (!this.#isPlaying) return;
    this.#isPlaying = false;
    clearInterval(this.#timer);
    this.isWriting = true;
    void this.#journal(true).then(() => {
      this.isWriting = false;
      this.#onChange();
    });
    this.#follower?.rest();
  }

  /** Gives the host a moment to confirm the last play; whatever it misses is sent later. */
  close() {
    this.rest();
    lastClosing = (async () => {
      if (this.link === "following") await this.#word();
      this.#follower?.close();
      await this.#writes;
    })();
  }

  /** Plays on from the moment under review. A finished game stays, and this becomes a new one. */
  async rewind() {
    const wasOver = this.#game.status().status !== "playing";
    const before = this.#game.file();
    this.#follower?.close();
    this.#game.playOn("REWOUND");
    const { ticks } = this.#game.status();
    if (wasOver) {
      await this.#become(() => addSave(this.save.owner, this.#game, this.save.run));
    } else {
      const { to = ticks, file = before } = this.save.cut ?? {};
      if (this.#follower) this.save.cut = { to: Math.min(to, ticks), file };
      this.#journalled = -1;
      await this.#journal(true);
      this.#follow();
    }
  }

  /** Waits for the host's next word, but not for long. */
  #word() {
    return new Promise((resolve) => {
      this.#heard = () => resolve(undefined);
      setTimeout(resolve, WORD_MILLIS);
    });
  }

  #follow() {
    this.#follower =
      arcade.isHosted && !isBrowsersOwn(this.save.id)
        ? new Follower(this.#game, this.save, () => this.#hear())
        : undefined;
  }

  #hear() {
    const isUnplayed = this.save.isSent && this.#journalled === this.#game.status().ticks;
    if (this.link === "settled") {
      void this.#write(() => ({ isSent: this.link === "settled" }));
    } else if (this.link === "diverged" && isUnplayed) {
      this.isStale = true;
    } else if (this.link === "diverged") {
      void this.#become(() => keepApart(this.save, this.#game));
    }
    this.#heard();
    this.#onChange();
  }

  /** @param {() => Promise<Save>} store */
  #become(store) {
    return this.#inTurn(async () => {
      const { ticks } = this.#game.status();
      this.save = await store();
      this.#journalled = ticks;
      this.#follow();
      this.#onChange();
    });
  }

  /** @param {boolean} [isWhole] whether to store a new file, and so start the journal again */
  #journal(isWhole = false) {
    return this.#inTurn(async () => {
      const { ticks } = this.#game.status();
      const isNew = ticks !== this.#journalled;
      const batches = [];
      for (let from = this.#journalled; !isWhole && from < ticks; from = batches[0].to) {
        batches.unshift(this.#game.batch(from, false));
      }
      const change = {
        ...(isNew && { run: summarise(this.save.run, this.#game), isSent: false }),
        ...(isWhole && { file: this.#game.file(), preview: this.#game.preview() }),
      };
      if (await this.#store(change, batches)) this.#journalled = ticks;
    });
  }

  /** @param {() => Partial<Save>} change */
  #write(change) {
    return this.#inTurn(() => this.#store(change(), []));
  }

  /**
   * @param {Partial<Save>} change
   * @param {{to: number, bytes: Int8Array}[]} batches
   */
  async #store(change, batches) {
    Object.assign(this.save, change);
    if (await updateSave(this.save, { ...change, cut: this.save.cut }, batches)) return true;
    this.isStale = true;
    this.#follower?.close();
    this.#onChange();
    return false;
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    const note = (/** @type {boolean} */ isUnstored) => {
      if (isUnstored === this.isUnstored) return;
      this.isUnstored = isUnstored;
      this.#onChange();
    };
    return (this.#writes = this.#writes.then(work).then(
      () => note(false),
      () => note(true),
    ));
  }
}
