// A still picture of a game, which is fetched when it comes into view.

import { library } from "../data/library.js";
import { Painter } from "../play/painter.js";
import { Picture } from "../play/picture.js";
import { html } from "../vendor/lit-html.js";

/** @typedef {{key: string, load: () => Promise<Int8Array>}} Source */

const WIDTH = 800;
const HEIGHT = 600;

const inView = new IntersectionObserver(
  (entries) =>
    entries.forEach(
      ({ target, isIntersecting }) => isIntersecting && /** @type {Thumbnail} */ (target).draw(),
    ),
  { rootMargin: "200px" },
);

class Thumbnail extends HTMLElement {
  /** @type {Source | undefined} */ #source;

  /** @param {Source} source */
  set source(source) {
    if (source.key === this.#source?.key) return;
    this.#source = source;
    this.replaceChildren();
    inView.observe(this);
  }

  disconnectedCallback() {
    inView.unobserve(this);
  }

  async draw() {
    inView.unobserve(this);
    const source = this.#source;
    // A card does its job without its picture.
    const frame = await source?.load().catch(() => undefined);
    if (!frame?.length || source !== this.#source) return;
    const picture = new Picture();
    picture.update(frame);
    const canvas = document.createElement("canvas");
    const paint = () => painter.paint(picture, WIDTH, HEIGHT);
    const painter = new Painter(canvas, paint);
    paint();
    this.replaceChildren(canvas);
  }
}
customElements.define("game-thumbnail", Thumbnail);

/** @param {Source} source */
const thumbnail = (source) =>
  html`<game-thumbnail aria-hidden="true" .source=${source}></game-thumbnail>`;

/** @param {string} game */
export const cover = (game) =>
  thumbnail({
    key: game,
    load: async () => {
      const response = await fetch(`covers/${game}`);
      return new Int8Array(response.ok ? await response.arrayBuffer() : new ArrayBuffer(0));
    },
  });

/** @param {import("../arcade.js").Run} run */
export const preview = (run) =>
  thumbnail({ key: `${run.id} ${run.ticks}`, load: () => library.preview(run) });
