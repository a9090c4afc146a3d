// Numbers, times and results, as the pages write them.

/** @import { Run } from "../arcade.js" */

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const UNITS = /** @type {const} */ ([
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
]);

export const number = (/** @type {number} */ value) => value.toLocaleString("en");

/** @param {number} millis */
export function clock(millis) {
  const seconds = Math.floor(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} time */
export function ago(time) {
  const gone = Date.now() - time;
  const unit = UNITS.find(([, millis]) => gone >= millis);
  return unit ? RELATIVE.format(-Math.floor(gone / unit[1]), unit[0]) : "just now";
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Run} run */
export const conditions = ({ options, unranked }) =>
  [options, unranked && `not ranked: ${unranked}`].filter(Boolean).join(" · ");

/** @param {Run} run */
export const replayAddress = ({ player, id }) => `#/replay/${player}/${id}`;

/** @param {Run} run */
export const tableAddress = ({ game, table, id }) =>
  `#/scores/${game}/${encodeURIComponent(table)}/${id}`;
