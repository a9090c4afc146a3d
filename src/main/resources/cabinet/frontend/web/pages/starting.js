// Starts games. That has no address of its own, so Back and reload never start one.

import { library } from "../data/library.js";
import { wordsFor } from "../data/refusal.js";
import { tell } from "./dialogs.js";

let isStarting = false;
/** @type {string | undefined} */
let fresh;

/** @param {import("../arcade.js").Wish} wish */
export async function start(wish) {
  if (isStarting) return;
  isStarting = true;
  document.body.ariaBusy = "true";
  try {
    playAtOnce(await library.start(wish));
  } catch (error) {
    tell(wordsFor(error));
  }
  isStarting = false;
  document.body.ariaBusy = null;
}

/** @param {string} id */
export function playAtOnce(id) {
  fresh = id;
  // Back from a game leads to where the first of a row of them was chosen.
  if (location.hash.startsWith("#/play/")) location.replace(`#/play/${id}`);
  else location.hash = `#/play/${id}`;
}

/** Whether a game has only just been started. Any other opens paused. */
export function takeFresh(/** @type {string} */ id) {
  const isFresh = id === fresh;
  fresh = undefined;
  return isFresh;
}
