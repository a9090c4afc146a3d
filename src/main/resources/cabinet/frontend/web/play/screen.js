// The canvas on which a game is shown, as large as its room allows, with its text for screen readers.

import { html, render } from "../vendor/lit-html.js";
import { Painter } from "./painter.js";
import { Picture } from "./picture.js";
import { play } from "./sound.js";
import { narrator } from "./speech.js";

const NARRATE_MILLIS = 200;

export class Screen {
  element = document.createElement("div");
  picture = new Picture();
  canvas;
  #painter;
  #narrate;
  #narration = 0;
  #room = { width: 0, height: 0 };

  /**
   * @param {string} label
   * @param {AbortSignal} signal
   */
  constructor(label, signal) {
    this.element.className = "screen";
    render(
      html`<canvas
          tabindex="0"
          role="application"
          aria-label=${label}
          aria-describedby="text"
        ></canvas>
        <pre id="text" class="spoken"></pre>
        <p class="spoken" aria-live="polite"></p>`,
      this.element,
    );
    const [canvas, text, news] = /** @type {Iterable<HTMLElement>} */ (this.element.children);
    this.canvas = /** @type {HTMLCanvasElement} */ (canvas);
    this.#painter = new Painter(this.canvas, () => this.paint());
    this.#narrate = narrator(text, news);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.paint();
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Takes in a frame's changes, and plays its sounds.
   * @param {Int8Array} changes
   */
  update(changes) {
    if (changes.length > 0) this.picture.update(changes).forEach((sound) => void play(sound));
    return changes.length > 0;
  }

  paint() {
    if (this.picture.cells.length === 0) return;
    const { width, height } = this.#room;
    this.#painter.paint(this.picture, width * devicePixelRatio, height * devicePixelRatio);
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
    if (this.#narration) return;
    this.#narration = setTimeout(() => {
      this.#narration = 0;
      this.#narrate(this.picture);
    }, NARRATE_MILLIS);
  }

  /** @param {Int8Array} changes */
  show(changes) {
    if (this.update(changes)) this.paint();
  }
}
