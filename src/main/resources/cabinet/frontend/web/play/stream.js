// A game that the host plays: frames come, and input goes. It connects again when the line drops.

import { openSocket, QUIT, REFUSED, retryMillis } from "../data/http.js";
import { greet } from "../data/identity.js";
import { Picture } from "./picture.js";
import { hasTouch } from "./touch-pad.js";

/** @import { Screen } from "./screen.js" */

const HEARTBEAT_MILLIS = 400;
const MOST_UNANSWERED = 4;
/** Opening a socket takes several round trips. */
const MOST_UNANSWERED_AT_FIRST = 12;
const LONGEST_PASTE = 1000;

export class Stream {
  /** @type {"connecting" | "open" | "lost" | "quit" | "refused"} */ state = "connecting";
  /** The host's parting words. */
  reason = "";
  #query;
  #screen;
  #onChange;
  /** @type {WebSocket | undefined} */ #socket;
  #failures = 0;
  #timer = 0;
  #isPainting = false;

  /**
   * @param {string} query
   * @param {Screen} screen
   * @param {() => void} onChange
   */
  constructor(query, screen, onChange) {
    this.#query = hasTouch() ? `${query}&touch=1` : query;
    this.#screen = screen;
    this.#onChange = onChange;
    this.#connect();
  }

  /** @param {number} code @param {number} place */
  press(code, place) {
    this.#send(`down ${code} ${place}`);
  }

  /** @param {number} code @param {number} place */
  release(code, place) {
    this.#send(`up ${code} ${place}`);
  }

  /** @param {string} action @param {number} row @param {number} column */
  point(action, row, column) {
    this.#send(`mouse ${action} ${row.toFixed(2)} ${column.toFixed(2)}`);
  }

  /** @param {string} text */
  paste(text) {
    this.#send(`paste ${text.slice(0, LONGEST_PASTE)}`);
  }

  pause() {
    this.#send("away");
  }

  close() {
    clearInterval(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  /** @param {string} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  #connect() {
    const socket = (this.#socket = openSocket(`play?${this.#query}`));
    const picture = new Picture();
    let patience = MOST_UNANSWERED_AT_FIRST;
    this.#timer = setInterval(
      () => (patience-- > 0 ? this.#send("here") : this.#part(0, "")),
      HEARTBEAT_MILLIS,
    );
    socket.onclose = ({ code, reason }) => socket === this.#socket && this.#part(code, reason);
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return;
      patience = MOST_UNANSWERED;
      if (typeof data === "string") return;
      this.#screen.picture = picture;
      this.#screen.update(new Int8Array(data));
      this.#paintSoon();
      if (this.state === "open") return;
      this.#failures = 0;
      this.state = "open";
      this.#onChange();
    };
  }

  #paintSoon() {
    if (this.#isPainting) return;
    this.#isPainting = true;
    requestAnimationFrame(() => {
      this.#isPainting = false;
      this.#screen.paint();
    });
  }

  /** @param {number} code @param {string} reason */
  #part(code, reason) {
    this.close();
    this.state = code === QUIT ? "quit" : code === REFUSED ? "refused" : "lost";
    this.reason = reason;
    if (this.state !== "quit") void greet();
    if (this.state === "lost") {
      this.#timer = setTimeout(() => this.#connect(), retryMillis(this.#failures++));
    }
    this.#onChange();
  }
}
