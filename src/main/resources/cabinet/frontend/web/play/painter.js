// Paints a picture on the canvas, with every cell on whole device pixels, so that it is sharp.

import { Backdrop } from "./backdrop.js";

/** @import { Cell, Picture } from "./picture.js" */

const CELL_WIDTH = 10;
const CELL_HEIGHT = 20;
const FONT = '"DejaVu Sans Mono", Menlo, Consolas, "Roboto Mono", monospace';

/** Blocks and lines are drawn, not typeset, so that they meet: left, top, right, bottom, opacity. */
const ACROSS = [0, 0.47, 1, 0.53];
const DOWN = [0.44, 0, 0.56, 1];
const [WEST, EAST] = [
  [0, 0.47, 0.56, 0.53],
  [0.44, 0.47, 1, 0.53],
];
const [NORTH, SOUTH] = [
  [0.44, 0, 0.56, 0.53],
  [0.44, 0.47, 0.56, 1],
];
/** @type {Record<string, number[][] | undefined>} */
const SHAPES = {
  "█": [[0, 0, 1, 1]],
  "▀": [[0, 0, 1, 0.5]],
  "▄": [[0, 0.5, 1, 1]],
  "▌": [[0, 0, 0.5, 1]],
  "▐": [[0.5, 0, 1, 1]],
  "░": [[0, 0, 1, 1, 0.25]],
  "▒": [[0, 0, 1, 1, 0.5]],
  "▓": [[0, 0, 1, 1, 0.75]],
  "─": [ACROSS],
  "│": [DOWN],
  "━": [[0, 0.42, 1, 0.58]],
  "┃": [[0.35, 0, 0.65, 1]],
  "╭": [EAST, SOUTH],
  "╮": [WEST, SOUTH],
  "╰": [EAST, NORTH],
  "╯": [WEST, NORTH],
  "├": [DOWN, EAST],
  "┤": [DOWN, WEST],
  "┬": [ACROSS, SOUTH],
  "┴": [ACROSS, NORTH],
};

/** xterm's palette, of which frames use 16 to 255. */
const COLOURS = Array.from({ length: 256 }, (_, index) => {
  const level = (/** @type {number} */ per) =>
    [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / per) % 6];
  const grey = 8 + 10 * (index - 232);
  return `rgb(${index >= 232 ? [grey, grey, grey] : [level(36), level(6), level(1)]})`;
});

export class Painter {
  #canvas;
  #pen;
  #backdrop;
  /** @type {Cell[]} What is on the canvas, so that only the cells that change are painted. */
  #painted = [];
  #columns = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} repaint called when a sprite sheet has arrived
   */
  constructor(canvas, repaint) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.#backdrop = new Backdrop(repaint);
  }

  /**
   * Paints as large as fits in a room, given in device pixels.
   * @param {Picture} picture
   * @param {number} roomWidth
   * @param {number} roomHeight
   */
  paint(picture, roomWidth, roomHeight) {
    const { rows, columns, cells, sprites } = picture;
    const [fullWidth, fullHeight] = [columns * CELL_WIDTH, rows * CELL_HEIGHT];
    const scale = Math.min(roomWidth / fullWidth, roomHeight / fullHeight);
    const [width, height] = [Math.floor(fullWidth * scale), Math.floor(fullHeight * scale)];
    if (width === 0 || height === 0) return;
    if (
      this.#canvas.width !== width ||
      this.#canvas.height !== height ||
      this.#columns !== columns
    ) {
      Object.assign(this.#canvas, { width, height });
      this.#columns = columns;
      this.#painted = [];
    }
    Object.assign(this.#pen, {
      imageSmoothingEnabled: scale < 1,
      textAlign: "center",
      textBaseline: "middle",
    });
    if (sprites.length > 0) this.#paintSprites(picture);
    const isChanged = (/** @type {number} */ at) => cells[at] !== this.#painted[at];
    const isRightHalf = (/** @type {number} */ at) => cells[at]?.text === "";
    const stale = [...Array(rows * columns).keys()].filter(
      (at) =>
        isChanged(at) ||
        (isRightHalf(at) && isChanged(at - 1)) ||
        (isRightHalf(at + 1) && isChanged(at + 1)),
    );
    const [across, down] = [width / columns, height / rows];
    /** @param {number} at */
    const boxAt =
      (at) =>
      (/** @type {number[]} */ [left, top, right, bottom]) => {
        const [column, row] = [at % columns, Math.floor(at / columns)];
        const [x, y] = [Math.round((column + left) * across), Math.round((row + top) * down)];
        const [w, h] = [
          Math.round((column + right) * across) - x,
          Math.round((row + bottom) * down) - y,
        ];
        return /** @type {const} */ ([x, y, Math.max(1, w), Math.max(1, h)]);
      };
    // All paper goes down before any ink, so that a wide character is not half covered.
    stale.forEach((at) => this.#paper(cells[at], boxAt(at)([0, 0, 1, 1])));
    stale.forEach((at) => this.#ink(cells[at], boxAt(at), isRightHalf(at + 1) ? 2 : 1));
    this.#painted = [...cells];
  }

  /**
   * @param {Cell} cell
   * @param {readonly [number, number, number, number]} box
   */
  #paper(cell, box) {
    if (cell.sheer && !cell.shaded) return;
    this.#pen.fillStyle = cell.sheer ? "#000b" : COLOURS[cell.inverse ? cell.ink : cell.paper];
    this.#pen.fillRect(...box);
  }

  /**
   * @param {Cell} cell
   * @param {(part: number[]) => readonly [number, number, number, number]} box
   * @param {number} columns
   */
  #ink(cell, box, columns) {
    if (cell.text.trim() === "") return;
    const pen = this.#pen;
    pen.fillStyle = COLOURS[cell.inverse ? cell.paper : cell.ink];
    const shape = SHAPES[cell.text];
    for (const part of shape ?? []) {
      pen.globalAlpha = part[4] ?? 1;
      pen.fillRect(...box(part));
      pen.globalAlpha = 1;
    }
    if (!shape) {
      const [x, y, width, height] = box([0, 0, columns, 1]);
      pen.font = `${cell.bold ? "bold" : ""} ${(1.63 * this.#canvas.width) / this.#columns}px ${FONT}`;
      // Ink that strayed into the next cell would stay there when this one changes.
      pen.save();
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
      pen.fillText(cell.text, x + width / 2, y + height * 0.54, width + 1);
      pen.restore();
    }
  }

  /**
   * Copies the sprites that have changed. Under any text, all are copied, and the text is painted anew.
   * @param {Picture} picture
   */
  #paintSprites({ sprites, cells, rows, columns }) {
    const [fullWidth, fullHeight] = [columns * CELL_WIDTH, rows * CELL_HEIGHT];
    const { width, height } = this.#canvas;
    const changes = this.#backdrop.draw(sprites, fullWidth, fullHeight);
    const isBare = (/** @type {Cell} */ cell) => cell.sheer && !cell.shaded && cell.text === " ";
    const pen = this.#pen;
    pen.save();
    if (this.#painted.length > 0 && this.#painted.every(isBare) && cells.every(isBare)) {
      const scale = width / fullWidth;
      pen.beginPath();
      for (const [x, y, w, h] of changes) {
        pen.rect(
          Math.floor(x * scale) - 1,
          Math.floor(y * scale) - 1,
          Math.ceil(w * scale) + 3,
          Math.ceil(h * scale) + 3,
        );
      }
      pen.clip();
    } else {
      this.#painted = [];
    }
    pen.drawImage(this.#backdrop.canvas, 0, 0, width, height);
    pen.restore();
  }
}
