// Paints a picture on the canvas, with every cell on whole device pixels, so that it is sharp.

/** @import { Cell, Picture, Sprite } from "./picture.js" */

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

/** xterm's palette, of which the server uses 16 to 255. */
const COLOURS = Array.from({ length: 256 }, (_, index) => {
  const level = (/** @type {number} */ per) =>
    [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / per) % 6];
  const grey = 8 + 10 * (index - 232);
  return `rgb(${index >= 232 ? [grey, grey, grey] : [level(36), level(6), level(1)]})`;
});

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

export class Painter {
  #canvas;
  #pen;
  #repaint;
  #backdrop = document.createElement("canvas");
  /** @type {Map<string, ImageBitmap | null>} */ #sheets = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} repaint called when a sprite sheet has arrived
   */
  constructor(canvas, repaint) {
    this.#canvas = canvas;
    this.#pen = penOf(canvas);
    this.#repaint = repaint;
  }

  /**
   * @param {Picture} picture
   * @param {Element} room what the canvas must fit
   */
  paint(picture, room) {
    const [fullWidth, fullHeight] = [picture.columns * CELL_WIDTH, picture.rows * CELL_HEIGHT];
    const scale =
      devicePixelRatio * Math.min(room.clientWidth / fullWidth, room.clientHeight / fullHeight);
    const [width, height] = [Math.floor(fullWidth * scale), Math.floor(fullHeight * scale)];
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    this.#canvas.style.width = `${width / devicePixelRatio}px`;
    this.#pen.imageSmoothingEnabled = scale < 1;
    this.#pen.textAlign = "center";
    this.#pen.textBaseline = "middle";
    if (picture.sprites.length > 0) {
      Object.assign(this.#backdrop, { width: fullWidth, height: fullHeight });
      // This shows where a sheet has yet to arrive.
      penOf(this.#backdrop).fillRect(0, 0, fullWidth, fullHeight);
      picture.sprites.forEach((sprite) => this.#sprite(sprite));
      this.#pen.drawImage(this.#backdrop, 0, 0, width, height);
    }
    const [across, down] = [width / picture.columns, height / picture.rows];
    // All paper goes down before any ink, so that a wide character is not half covered.
    for (const inking of [false, true]) {
      picture.cells.forEach((cell, at) => {
        const box = (/** @type {number[]} */ [left, top, right, bottom]) => {
          const [column, row] = [at % picture.columns, Math.floor(at / picture.columns)];
          const [x, y] = [Math.round((column + left) * across), Math.round((row + top) * down)];
          const [w, h] = [
            Math.round((column + right) * across) - x,
            Math.round((row + bottom) * down) - y,
          ];
          return /** @type {const} */ ([x, y, Math.max(1, w), Math.max(1, h)]);
        };
        if (inking) this.#ink(cell, box, picture.cells[at + 1]?.text === "" ? 2 : 1);
        else this.#paper(cell, box([0, 0, 1, 1]));
      });
    }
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
      pen.font = `${cell.bold ? "bold" : ""} ${this.#canvas.width / 49}px ${FONT}`;
      pen.fillText(cell.text, x + width / 2, y + height * 0.54, width + 1);
    }
  }

  /** @param {Sprite} sprite */
  #sprite({ sheet, picture, x, y, zoom, mirrored }) {
    if (!this.#sheets.has(sheet.name)) void this.#fetchSheet(sheet.name);
    const image = this.#sheets.get(sheet.name);
    if (!image) return;
    const { width, height } = sheet;
    const perRow = Math.floor(image.width / width);
    const pen = penOf(this.#backdrop);
    pen.imageSmoothingEnabled = false;
    pen.setTransform(mirrored ? -zoom : zoom, 0, 0, zoom, mirrored ? x + zoom * width : x, y);
    pen.drawImage(
      image,
      (picture % perRow) * width,
      Math.floor(picture / perRow) * height,
      width,
      height,
      0,
      0,
      width,
      height,
    );
  }

  /** @param {string} name */
  async #fetchSheet(name) {
    this.#sheets.set(name, null);
    try {
      const bytes = await (await fetch(`sheets/${name}`)).arrayBuffer();
      const pixels = new ImageData(
        new Uint8ClampedArray(bytes, 4),
        new DataView(bytes).getInt32(0),
      );
      this.#sheets.set(name, await createImageBitmap(pixels));
      this.#repaint();
    } catch {
      setTimeout(() => this.#sheets.delete(name), 2000);
    }
  }
}
