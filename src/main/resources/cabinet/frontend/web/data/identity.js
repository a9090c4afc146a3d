// Who is playing in this browser. The cookie decides; this is what the host last said about it.

import { SITE } from "./arcade.js";
import { request, WrongPlayer } from "./http.js";

/** @import { Me } from "../arcade.js" */

const KEY = `${SITE} me`;
const tabs = new BroadcastChannel(SITE);
/** @type {((isSomebodyElse: boolean) => void)[]} */
const listeners = [];

/** @type {Me} */
export let me = JSON.parse(
  sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? '{"host": ""}',
);

/** Whose the games in this browser's storage are. */
export const owner = () => (me.player ? `${me.host} ${me.player.id}` : NOBODY);

/** The owner of games begun with no player: on a static site, or offline before any other. */
export const NOBODY = "nobody";

/** @param {(isSomebodyElse: boolean) => void} listener */
export const onIdentityChange = (listener) => listeners.push(listener);

/** @param {Me} now */
export function become(now) {
  if (JSON.stringify(now) === JSON.stringify(me)) return;
  // Becoming a player at one's first game interrupts nothing.
  const isSomebodyElse = !!me.player && (me.host !== now.host || me.player.id !== now.player?.id);
  me = now;
  localStorage.removeItem(KEY);
  sessionStorage.removeItem(KEY);
  (me.player?.isShared ? sessionStorage : localStorage).setItem(KEY, JSON.stringify(me));
  tabs.postMessage("changed");
  listeners.forEach((listener) => listener(isSomebodyElse));
}

export const greet = () =>
  request("GET me", undefined).then(become, () => {
    // Offline, or with the host in trouble, the player is whoever was here last.
  });

/** Nobody becomes a player until they have something to keep. */
export async function join() {
  if (!me.player) become(await request("POST me", undefined));
}

/**
 * Makes a request as the current player.
 * @param {string} line
 * @param {object} [body]
 */
export const call = (line, body) =>
  request(line, me.player?.id, body).catch(async (error) => {
    if (error instanceof WrongPlayer) await greet();
    throw error;
  });

tabs.addEventListener("message", greet);
