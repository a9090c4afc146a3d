// Turns keys into a game's input, and leaves the browser its own: Tab, F5, and all with Ctrl or Alt.

/** @import { Controls } from "../arcade.js" */

/** The codes of Key.java. */
export const KEYS = {
  Backspace: 127,
  Enter: 13,
  Escape: 27,
  ArrowUp: -1,
  ArrowRight: -2,
  ArrowDown: -3,
  ArrowLeft: -4,
  Home: -5,
  End: -6,
  PageUp: -7,
  PageDown: -8,
  Delete: -9,
  F1: -10,
  F2: -11,
};
export const TAB = 9;

const NAMED = new Map(Object.entries(KEYS));
/** A text field is never left empty, because then Backspace would change nothing. */
const PADDING = " ".repeat(50);

/**
 * @param {Controls} controls
 * @param {number} code
 */
export function tap(controls, code) {
  controls.press(code, 0);
  controls.release(code, 0);
}

/**
 * @param {HTMLElement} target
 * @param {Controls} controls
 * @param {boolean} byPlace whether letters steer, and so count by where they are and not by their names
 */
export function listenToKeys(target, controls, byPlace) {
  /** @type {Map<string, [number, number]>} */
  const down = new Map();
  target.addEventListener("keydown", (event) => {
    const { key, code: position, target: focused } = event;
    const isChord = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isChord || event.metaKey || event.isComposing) return;
    const place = (byPlace && /^(?:Key|Digit)(.)$/.exec(position)?.[1].toLowerCase()) || "";
    const isTyped = [...key].length === 1 && !(focused instanceof HTMLInputElement);
    const code = NAMED.get(key) ?? (isTyped ? key : place).codePointAt(0);
    if (code === undefined) return;
    event.preventDefault();
    const elsewhere = isTyped && place && place !== key.toLowerCase() ? place.charCodeAt(0) : 0;
    down.set(position, [code, elsewhere]);
    controls.press(code, elsewhere);
  });
  target.addEventListener("keyup", (event) => {
    const key = down.get(event.code);
    if (key) controls.release(...key);
    down.delete(event.code);
  });
}

/**
 * Input methods, dead keys and phones edit text and name no keys, so each edit is typed again.
 * @param {HTMLInputElement} field
 * @param {Controls} controls
 */
export function listenToTyping(field, controls) {
  let typed = PADDING;
  const reset = () => (field.value = typed = PADDING);
  field.addEventListener("focus", reset);
  field.addEventListener("keyup", ({ key }) => key === "Enter" && reset());
  field.addEventListener("input", () => {
    const [before, after] = [[...typed], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => tap(controls, KEYS.Backspace));
    after.slice(same).forEach((letter) => tap(controls, letter.codePointAt(0) ?? 0));
    typed = field.value;
  });
}
