// Keeps the host up with a game that this page plays. Follower.java is the other end.

import { loadEngine } from "./arcade.js";
import { openSocket, REFUSED, retryMillis } from "./http.js";
import { greet } from "./identity.js";

/** @import { PageRun } from "../engine.js" */
/** @import { Save } from "./saves.js" */

/**
 * @typedef {"connecting" | "following" | "settled" | "offline" | "failing" | "diverged"} State
 *   Settled: the game is at rest, and the host has all of it on disk. Failing: it cannot save.
 *   Diverged: this game does not continue the host's.
 * @typedef {{saved: number, hash?: string, isWatched: boolean, isFailing: boolean, hasDiverged: boolean}} Report
 */

const BATCH_MILLIS = 4000;
const WATCHED_BATCH_MILLIS = 100;
const SILENCE_MILLIS = 2500;
const MOST_UNANSWERED = 8;
const BACKLOG_TICKS = 400;

export class Follower {
  /** @type {State} */ state;
  #game;
  #save;
  #onChange;
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {number | undefined} The tick that the host has been sent, once it has said hello. */
  #sent;
  /** @type {Report | undefined} */ #report;
  #unanswered = 0;
  #isCutting = false;
  #isLeased = false;
  #isResting = true;
  #failures = 0;
  #next = 0;
  #silence = 0;

  /**
   * @param {PageRun} game
   * @param {Save} save its cut is removed when the host has followed that
   * @param {() => void} onChange
   */
  constructor(game, save, onChange) {
    this.#game = game;
    this.#save = save;
    this.#onChange = onChange;
    this.state = save.isSent ? "settled" : "connecting";
  }

  play() {
    this.#isResting = false;
    if (this.state === "settled") this.#enter("connecting");
    this.#sendSoon();
  }

  rest() {
    this.#isResting = true;
    if (this.state === "settled") this.state = "connecting";
    this.#send();
  }

  close() {
    clearTimeout(this.#next);
    clearTimeout(this.#silence);
    const socket = this.#socket;
    this.#socket = this.#sent = undefined;
    socket?.close();
  }

  #sendSoon() {
    if (this.#sent === undefined) return this.#send();
    clearTimeout(this.#next);
    const wait = this.#report?.isWatched ? WATCHED_BATCH_MILLIS : BATCH_MILLIS;
    this.#next = setTimeout(() => this.#send(), wait);
  }

  #send() {
    if (this.state === "diverged") return;
    if (!this.#socket) return this.#connect();
    if (this.#sent === undefined || this.#isCutting) return;
    const { ticks } = this.#game.status();
    while (
      this.#unanswered < MOST_UNANSWERED &&
      (this.#sent < ticks || (this.#isResting && this.#isLeased))
    ) {
      const { to, bytes } = this.#game.batch(this.#sent, this.#isResting);
      this.#sent = to;
      this.#isLeased = !this.#isResting || to < ticks;
      this.#post(bytes);
    }
    if (!this.#isResting) this.#sendSoon();
    else if (this.#unanswered === 0 && this.#report?.saved === ticks) this.#end("settled");
    else if (this.#unanswered === 0) this.#retry("failing");
  }

  /** @param {Int8Array<ArrayBuffer>} bytes */
  #post(bytes) {
    this.#socket?.send(bytes);
    if (this.#unanswered++ === 0) this.#expectAnswer();
  }

  /** A host that is slow to answer gets longer each time, or it could never be caught up with. */
  #expectAnswer() {
    clearTimeout(this.#silence);
    const patience = SILENCE_MILLIS * Math.min(4, 1 + this.#failures / 2);
    this.#silence = setTimeout(() => this.#retry("offline"), patience);
  }

  #connect() {
    clearTimeout(this.#next);
    const { id, run } = this.#save;
    const socket = (this.#socket = openSocket(`follow?run=${id}&player=${run.player}`));
    this.#unanswered = 1;
    this.#isLeased = this.#isCutting = false;
    this.#expectAnswer();
    socket.onmessage = ({ data }) => socket === this.#socket && this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket) return;
      // Being turned away may mean having been signed out.
      if (code === REFUSED || this.#sent === undefined) void greet();
      this.#retry("offline");
    };
  }

  /** @param {Report} report */
  async #hear(report) {
    const socket = this.#socket;
    const wasWatched = this.#report?.isWatched;
    const isHello = report.hash !== undefined;
    this.#report = report;
    this.#unanswered = Math.max(0, this.#unanswered - 1);
    if (this.#unanswered > 0) this.#expectAnswer();
    else clearTimeout(this.#silence);
    const isApart = report.hasDiverged || (isHello && !(await this.#continues(report)));
    if (socket !== this.#socket) return;
    if (isApart) return this.#end("diverged");
    this.#failures = 0;
    this.#enter(report.isFailing ? "failing" : "following");
    const wasCutting = this.#isCutting;
    if (isHello) this.#begin(report.saved);
    else if (wasCutting) this.#endCut(report);
    const isBehind = this.#game.status().ticks - (this.#sent ?? 0) > BACKLOG_TICKS;
    if (isHello || wasCutting || isBehind || this.#isResting || report.isWatched !== wasWatched) {
      this.#send();
    }
  }

  /** Whether the host's run is an earlier moment of this game, or of it before a rewind. */
  async #continues(/** @type {Report} */ { saved, hash }) {
    const { cut } = this.#save;
    return (
      this.#game.hashAt(saved) === hash ||
      (!!cut && (await loadEngine()).open(cut.file, true).hashAt(saved) === hash)
    );
  }

  /** @param {number} saved */
  #begin(saved) {
    const { cut } = this.#save;
    this.#sent = Math.min(saved, cut?.to ?? saved);
    if (cut) {
      this.#isCutting = this.#isLeased = true;
      this.#post(this.#game.cut(saved, this.#sent));
    }
  }

  /** @param {Report} report */
  #endCut(report) {
    this.#isCutting = false;
    if (report.saved === this.#sent && !report.isFailing) this.#save.cut = undefined;
  }

  /**
   * A game at rest may go on elsewhere, so any more play begins with a new hello.
   * @param {State} state
   */
  #end(state) {
    this.close();
    this.#enter(state);
  }

  /** @param {State} state */
  #retry(state) {
    this.close();
    this.#next = setTimeout(() => this.#send(), retryMillis(this.#failures++));
    this.#enter(state);
  }

  /** @param {State} state */
  #enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.#onChange();
  }
}
