// The picture that the engine or the host has sent so far. PageEncoder.java writes what this reads.

/** @typedef {{text: string, ink: number, paper: number, bold: boolean, inverse: boolean, sheer: boolean, shaded: boolean}} Cell */
/** @typedef {{name: string, width: number, height: number}} Sheet */
/** @typedef {{sheet: Sheet, picture: number, x: number, y: number, zoom: number, mirrored: boolean}} Sprite */

const FRESH = 1;
const POINTER = 2;
const SPRITES = 4;

export class Picture {
  rows = 30;
  columns = 80;
  tracksPointer = false;
  /** @type {Cell[]} */ cells = [];
  /** @type {Sprite[]} */ sprites = [];
  /** @type {Cell[]} */ #known = [];
  /** @type {Sheet[]} */ #sheets = [];

  /**
   * Applies one message.
   * @param {Int8Array} message
   * @returns {number[]} the sounds that came with it
   */
  update(message) {
    const bytes = new Uint8Array(message.buffer, message.byteOffset, message.length);
    let at = 0;
    const next = () => {
      let value = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        value |= (bytes[at] & 0x7f) << shift;
        more = bytes[at++] >= 0x80;
      }
      return value;
    };
    const flags = next();
    const sounds = Array.from({ length: flags >> 3 }, next);
    this.tracksPointer = (flags & POINTER) !== 0;
    if (flags & FRESH) {
      this.rows = next();
      this.columns = next();
      this.#known = [];
      this.cells.length = this.rows * this.columns;
    }
    this.#readCells(next);
    if (flags & SPRITES) this.#readSprites(next);
    return sounds;
  }

  /** @returns {Cell[][]} */
  lines() {
    return Array.from({ length: this.rows }, (_, row) =>
      this.cells.slice(row * this.columns, (row + 1) * this.columns),
    );
  }

  /** @param {() => number} next */
  #readCells(next) {
    for (let at = 0, code = next(); code !== 0; code = next()) {
      if (code % 2 === 1) {
        at += (code + 1) / 2;
      } else {
        if (code === 2) this.#known.push(cell(next(), next(), next()));
        this.cells[at++] = this.#known[code === 2 ? this.#known.length - 1 : code / 2 - 2];
      }
    }
  }

  /** @param {() => number} next */
  #readSprites(next) {
    const before = this.sprites;
    this.sprites = [];
    for (const count = next(); this.sprites.length < count; ) {
      const run = next();
      const from = next();
      this.sprites.push(...(run > 0 ? before.slice(from, from + run) : [this.#sprite(from, next)]));
    }
  }

  /**
   * @param {number} number its sheet's
   * @param {() => number} next
   * @returns {Sprite}
   */
  #sprite(number, next) {
    const sheet = (this.#sheets[number] ??= {
      name: String.fromCharCode(...Array.from({ length: next() }, next)),
      width: next(),
      height: next(),
    });
    const [picture, x, y, pose] = [next(), signed(next()), signed(next()), next()];
    return { sheet, picture, x, y, zoom: pose >> 1, mirrored: pose % 2 === 1 };
  }
}

/** @param {number} value */
const signed = (value) => (value >>> 1) ^ -(value & 1);

/**
 * @param {number} glyph 0 for the right half of a wide character
 * @param {number} mark
 * @param {number} pen
 * @returns {Cell}
 */
function cell(glyph, mark, pen) {
  const has = (/** @type {number} */ bit) => (pen & (1 << bit)) !== 0;
  return {
    text: String.fromCodePoint(...[glyph, mark].filter(Boolean)),
    ink: pen & 0xff,
    paper: (pen >> 8) & 0xff,
    bold: has(16),
    inverse: has(17),
    sheer: has(18),
    shaded: has(19),
  };
}
