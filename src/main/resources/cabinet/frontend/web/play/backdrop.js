// A picture's sprites, at their own size. Only the parts in which a sprite has come or gone are redrawn.

import { sheetNamed } from "./sheets.js";

/** @import { Sprite } from "./picture.js" */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/** Past so many changes, finding what they touch costs more than drawing everything. */
const MOST_CHANGES = 200;

/** @type {(sprite: Sprite) => Box} */
const boxOf = ({ x, y, zoom, sheet }) => [x, y, zoom * sheet.width, zoom * sheet.height];

/** @type {(box: Box, sprite: Sprite) => boolean} */
const touches = ([left, top, width, height], { x, y, zoom, sheet }) =>
  x < left + width &&
  left < x + zoom * sheet.width &&
  y < top + height &&
  top < y + zoom * sheet.height;

export class Backdrop {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  /** @type {Set<Sprite>} A picture keeps the same object for as long as a sprite stays. */
  #drawn = new Set();
  #onSheet;

  /** @param {() => void} repaint called when a sprite sheet has arrived */
  constructor(repaint) {
    this.#onSheet = () => {
      this.#drawn.clear();
      repaint();
    };
  }

  /**
   * @param {Sprite[]} sprites
   * @param {number} width
   * @param {number} height
   * @returns {Box[]} the parts that have changed
   */
  draw(sprites, width, height) {
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.#drawn.clear();
    }
    const [before, now] = [this.#drawn, new Set(sprites)];
    const changed = [
      ...sprites.filter((it) => !before.has(it)),
      ...[...before].filter((it) => !now.has(it)),
    ];
    this.#drawn = now;
    /** @type {Box[]} */
    const boxes =
      before.size === 0 || changed.length > MOST_CHANGES
        ? [[0, 0, width, height]]
        : changed.map(boxOf);
    const pen = this.#pen;
    pen.save();
    pen.imageSmoothingEnabled = false;
    pen.beginPath();
    boxes.forEach((box) => pen.rect(...box));
    pen.clip();
    // This shows where a sheet has yet to arrive.
    pen.fill();
    sprites
      .filter((sprite) => boxes.some((box) => touches(box, sprite)))
      .forEach((sprite) => this.#sprite(sprite));
    pen.restore();
    return boxes;
  }

  /** @param {Sprite} sprite */
  #sprite({ sheet, picture, x, y, zoom, mirrored }) {
    const image = sheetNamed(sheet.name, this.#onSheet);
    if (!image) return;
    const { width, height } = sheet;
    const perRow = Math.floor(image.width / width);
    const [left, top] = [(picture % perRow) * width, Math.floor(picture / perRow) * height];
    this.#pen.setTransform(mirrored ? -zoom : zoom, 0, 0, zoom, mirrored ? x + zoom * width : x, y);
    this.#pen.drawImage(image, left, top, width, height, 0, 0, width, height);
  }
}
