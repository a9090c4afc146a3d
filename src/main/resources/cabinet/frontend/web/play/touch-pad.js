// Buttons for fingers, made from the actions that a game offers.

import { html, nothing, render } from "../vendor/lit-html.js";
import { KEYS, tap } from "./keyboard.js";
import { actionTowards } from "./pointer.js";

/** @import { Action, Controls } from "../arcade.js" */

const FIRST_REPEAT_MILLIS = 280;
const REPEAT_MILLIS = 110;
const DEAD_ZONE_PIXELS = 10;
const LETTER_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ARROW_KEYS = [KEYS.ArrowUp, KEYS.ArrowRight, KEYS.ArrowDown, KEYS.ArrowLeft];

export const hasTouch = () => matchMedia("(pointer: coarse)").matches;

export class TouchPad {
  element = document.createElement("div");
  #controls;
  #hasLetters;
  /** @type {Action[]} */ #actions = [];
  /** @type {Map<number, {key: number, timer: number}>} What each finger is holding down. */
  #held = new Map();

  /**
   * @param {Controls} controls
   * @param {boolean} hasLetters
   */
  constructor(controls, hasLetters) {
    this.#controls = controls;
    this.#hasLetters = hasLetters;
    this.element.className = "touch-pad";
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      this.element.addEventListener(type, ({ pointerId }) => this.#hold(pointerId, undefined));
    }
  }

  /** @param {Action[]} actions */
  offer(actions) {
    this.#actions = actions;
    const isArrow = (/** @type {Action} */ action) =>
      action.direction && ARROW_KEYS.includes(action.key);
    const arrows = actions.filter(isArrow);
    const others = actions.filter((action) => !isArrow(action));
    // A hint may cover a pair, such as faster and slower, but each has a button.
    const nameOf = (/** @type {Action} */ action) =>
      others.some((other) => other !== action && other.label === action.label)
        ? action.name
        : action.label;
    const letters = LETTER_ROWS.map(
      (row) =>
        html`<div>${[...row].map((letter) => this.#button(letter, letter.charCodeAt(0)))}</div>`,
    );
    render(
      html`${this.#hasLetters ? html`<div class="letters">${letters}</div>` : nothing}
        <div
          class="arrows ${arrows.some(({ direction }) => direction === "north") ? "" : "flat"}"
          ?hidden=${arrows.length === 0}
          @pointerdown=${(/** @type {PointerEvent} */ event) => this.#steer(event, arrows)}
          @pointermove=${(/** @type {PointerEvent} */ event) =>
            event.buttons && this.#steer(event, arrows)}
        >
          ${arrows.map(
            ({ direction, label, key }) =>
              html`<button
                class=${direction}
                aria-label="${label}: ${direction}"
                data-key=${key}
                @click=${this.#clicker(key)}
              ></button>`,
          )}
        </div>
        <div class="actions">
          ${others.map((action) => this.#button(nameOf(action), action.key))}
        </div>`,
      this.element,
    );
  }

  get actions() {
    return this.#actions;
  }

  letGo() {
    [...this.#held.keys()].forEach((finger) => this.#hold(finger, undefined));
  }

  /**
   * @param {string} label
   * @param {number} key
   */
  #button(label, key) {
    const press = (/** @type {PointerEvent} */ event) => {
      this.#grasp(event);
      this.#hold(event.pointerId, key);
    };
    return html`<button data-key=${key} @pointerdown=${press} @click=${this.#clicker(key)}>
      ${label}
    </button>`;
  }

  /** A keyboard or a screen reader clicks with no pointer. */
  #clicker(/** @type {number} */ key) {
    return (/** @type {PointerEvent} */ event) =>
      event.detail === 0 && !event.pointerType && tap(this.#controls, key);
  }

  /** The focus stays on the game, and a finger stays with the pad even if its button goes. */
  #grasp(/** @type {PointerEvent} */ event) {
    event.preventDefault();
    const holder = /** @type {Element} */ (event.target).closest(".arrows, .actions, .letters");
    holder?.setPointerCapture(event.pointerId);
  }

  /**
   * The thumb's place decides, so it can slide from one arrow to the next.
   * @param {PointerEvent} event
   * @param {Action[]} arrows
   */
  #steer(event, arrows) {
    this.#grasp(event);
    const pad = /** @type {Element} */ (event.currentTarget);
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    const action = actionTowards(
      arrows,
      x,
      pad.classList.contains("flat") && Math.abs(x) > width / 6 ? 0 : y,
    );
    if (Math.hypot(x, y) >= DEAD_ZONE_PIXELS) this.#hold(event.pointerId, action?.key);
  }

  /**
   * @param {number} finger
   * @param {number | undefined} key
   */
  #hold(finger, key) {
    const before = this.#held.get(finger);
    if (before?.key === key) return;
    if (before) {
      clearTimeout(before.timer);
      this.#held.delete(finger);
      this.#controls.release(before.key, 0);
      this.#light(before.key, false);
    }
    if (key === undefined) return;
    const press = (/** @type {number} */ wait) => {
      this.#held.set(finger, { key, timer: setTimeout(press, wait, REPEAT_MILLIS) });
      this.#controls.press(key, 0);
    };
    press(FIRST_REPEAT_MILLIS);
    this.#light(key, true);
  }

  /**
   * @param {number} key
   * @param {boolean} isDown
   */
  #light(key, isDown) {
    this.element.querySelector(`[data-key="${key}"]`)?.classList.toggle("down", isDown);
  }
}
