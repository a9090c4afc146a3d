// The games on offer, and the engine that plays them.

import { Refusal, Unreachable } from "./refusal.js";

/** @type {{isHosted: boolean, games: import("../arcade.js").Game[]}} */
export const arcade = await (await fetch("arcade.json")).json();

/** Names this arcade's storage, apart from that of others on the same web server. */
export const SITE = `cabinet ${new URL(".", location.href).pathname}`;

/** @param {string} id */
export const findGame = (id) => arcade.games.find((game) => game.id === id);

/** @param {string} id */
export function requireGame(id) {
  const game = findGame(id);
  if (!game) throw new Refusal("This arcade has no such game.");
  return game;
}

/** A run can outlast its game, if the host removes that. */
export const titleOf = (/** @type {string} */ id) => findGame(id)?.title ?? id;

export const loadEngine = () =>
  import("../engine.js").catch(() => Promise.reject(new Unreachable()));

export const today = () => Math.floor(Date.now() / 86_400_000);
