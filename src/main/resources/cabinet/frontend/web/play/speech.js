// Gives screen readers the screen as text, and tells them what is new once it has settled.

/** @import { Cell, Picture } from "./picture.js" */

const SETTLE_MILLIS = 150;
const MOST_LINES_TOLD = 8;

/** @param {Cell[]} cells */
const wordsOf = (cells) =>
  cells
    .map((cell) => cell.text)
    .join("")
    .replace(/[\u2500-\u259f]/g, " ");

/**
 * @param {HTMLElement} text holds the whole screen
 * @param {HTMLElement} news a live region
 * @returns {(picture: Picture) => void} to be called after each change
 */
export function narrator(text, news) {
  /** @type {Set<string>} */
  let told = new Set();
  let timer = 0;
  return (picture) => {
    text.textContent = picture
      .lines()
      .map((line) => wordsOf(line).trimEnd())
      .join("\n");
    clearTimeout(timer);
    timer = setTimeout(() => {
      const chosen = wordsOf(picture.cells.filter((cell) => cell.inverse)).trim();
      const lines = [chosen && `Selected: ${chosen}`, ...picture.lines().map(wordsOf)]
        .map((line) => line.replace(/\s+/g, " ").trim())
        .filter((line) => /[\p{L}\p{N}]/u.test(line));
      news.textContent = lines
        .filter((line) => !told.has(line))
        .slice(0, MOST_LINES_TOLD)
        .join(". ");
      told = new Set(lines);
    }, SETTLE_MILLIS);
  };
}
