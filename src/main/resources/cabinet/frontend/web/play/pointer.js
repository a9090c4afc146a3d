// Turns the mouse and fingers on the picture into a game's input: pointing, or else swipes.

import { tap } from "./keyboard.js";

/** @import { Action, Controls } from "../arcade.js" */
/** @import { Screen } from "./screen.js" */

const MOVE_MILLIS = 20;
const SWIPE_PIXELS = 24;

/**
 * The action for the nearest direction to a movement that there is one for.
 * @param {Action[]} actions
 * @param {number} x
 * @param {number} y
 */
export function actionTowards(actions, x, y) {
  const reach = { north: -y, east: x, south: y, west: -x };
  const reachOf = (/** @type {Action} */ { direction }) => (direction ? reach[direction] : 0);
  return actions
    .filter((action) => reachOf(action) > 0)
    .sort((one, other) => reachOf(other) - reachOf(one))
    .at(0);
}

/**
 * @param {Screen} screen
 * @param {Controls} controls
 * @param {() => Action[]} offered
 */
export function listenToPointer(screen, controls, offered) {
  const { canvas, element } = screen;
  let lastMove = 0;
  /** @param {string} action @param {PointerEvent} event */
  const report = (action, event) => {
    const { rows, columns, tracksPointer, cells, sprites } = screen.picture;
    const row = (event.offsetY / canvas.clientHeight) * rows;
    const column = (event.offsetX / canvas.clientWidth) * columns;
    lastMove = event.timeStamp;
    if (tracksPointer) controls.point(action, row, column);
    // Over its own pictures, a game draws its own pointer.
    const under = cells[Math.floor(row) * columns + Math.floor(column)];
    const isDrawn = sprites.at(-1)?.sheet.name.endsWith("/pointers");
    canvas.style.cursor = isDrawn && under?.sheer && !under.shaded ? "none" : "";
  };
  canvas.addEventListener("pointerdown", (event) => event.button === 0 && report("DOWN", event));
  canvas.addEventListener("pointerup", (event) => event.button === 0 && report("UP", event));
  canvas.addEventListener("pointermove", (event) => {
    if (event.timeStamp - lastMove >= MOVE_MILLIS)
      report(event.buttons & 1 ? "DRAG" : "MOVE", event);
  });

  /** @type {PointerEvent | undefined} */
  let from;
  /** @type {Action | undefined} */
  let swiped;
  element.addEventListener("pointerdown", (event) => ([from, swiped] = [event, undefined]));
  element.addEventListener("pointermove", (event) => {
    if (!from || event.pointerType === "mouse" || screen.picture.tracksPointer) return;
    const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(x, y) < SWIPE_PIXELS) return;
    const action = actionTowards(offered(), x, y);
    if (action && action !== swiped) tap(controls, action.key);
    [from, swiped] = [event, action];
  });
}
