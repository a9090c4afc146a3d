// Calls for ticks at a game's pace, in step with the display.

/** After a hiccup, no more than this is made up for: a player cannot steer through the rest. */
const MOST_LAG_MILLIS = 200;

export class Clock {
  #tick;
  #draw;
  #request = 0;

  /**
   * @param {() => void} tick
   * @param {() => void} draw called once a frame, if there has been a tick
   */
  constructor(tick, draw) {
    this.#tick = tick;
    this.#draw = draw;
  }

  get isRunning() {
    return this.#request !== 0;
  }

  /** @param {number} tickMillis */
  start(tickMillis) {
    this.stop();
    let due = performance.now();
    const onFrame = (/** @type {number} */ now) => {
      const request = (this.#request = requestAnimationFrame(onFrame));
      if (now < due) return;
      for (due = Math.max(due, now - MOST_LAG_MILLIS); due <= now && request === this.#request; ) {
        due += tickMillis;
        this.#tick();
      }
      this.#draw();
    };
    this.#request = requestAnimationFrame(onFrame);
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }
}
