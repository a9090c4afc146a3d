// Opens a game for play: in this page if the engine has it, and otherwise streamed from the host.

import { requireGame } from "../data/arcade.js";
import { join } from "../data/identity.js";
import { sitDown } from "../data/sitting.js";
import { KEYS, TAB } from "../play/keyboard.js";
import { LocalPlay } from "./local-play.js";
import { takeFresh } from "./starting.js";
import { showStream } from "./streamed-play.js";

/** @import { Action, Page } from "../arcade.js" */

/** @type {[label: string, key: number, direction?: Action["direction"]][]} */
const CONSOLE_KEYS = [
  ["move", KEYS.ArrowUp, "north"],
  ["move", KEYS.ArrowRight, "east"],
  ["move", KEYS.ArrowDown, "south"],
  ["move", KEYS.ArrowLeft, "west"],
  ["Esc", KEYS.Escape],
  ["Tab", TAB],
  ["Help", KEYS.F1],
  ["Space", 32],
  ["Enter", KEYS.Enter],
];

/**
 * @param {Page} page
 * @param {string} id
 */
export async function playPage(page, id = "") {
  const isFresh = takeFresh(id);
  const { run, save, game } = await sitDown(id);
  if (page.signal.aborted) return;
  history.replaceState(null, "", `#/play/${run.id}`);
  const about = requireGame(run.game);
  if (save && game) return new LocalPlay(page, about, save, game).open(isFresh);
  const { title, actions, takesText } = about;
  showStream(page, {
    title,
    query: `run=${run.id}`,
    back: "#/",
    actions,
    takesText,
    canRewind: true,
  });
}

/**
 * The console as a terminal has it.
 * @param {Page} page
 */
export async function consolePage(page) {
  await join();
  const actions = CONSOLE_KEYS.map(([label, key, direction]) => ({
    name: label,
    label,
    key,
    direction,
    keyName: label,
  }));
  showStream(page, {
    title: "Console",
    query: "",
    back: "#/",
    actions,
    takesText: true,
    canRewind: true,
  });
}
