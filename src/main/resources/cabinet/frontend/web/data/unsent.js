// Sends the host the play that it has missed: through a cut, a closed tab, or a game begun offline.

import { loadEngine } from "./arcade.js";
import { Follower } from "./follower.js";
import { call, join, NOBODY, owner } from "./identity.js";
import { Refusal, Unreachable } from "./refusal.js";
import {
  addSave,
  deleteSaves,
  findSave,
  isBrowsersOwn,
  listSaves,
  openSave,
  putSave,
  redirectSave,
  updateSave,
} from "./saves.js";

/** @import { PageRun } from "../engine.js" */
/** @import { Save } from "./saves.js" */

/** A save that was written this lately may be in play in another tab. */
const IN_PLAY_MILLIS = 3000;
/** Copies that the host has too are kept for playing offline, but only of the latest games. */
const MOST_COPIES = 20;

/** @type {Map<string, Promise<string>>} */
const sending = new Map();

/**
 * Settles when the host has all of a game, and gives the id that it has there.
 * @param {string} id
 */
export function send(id) {
  const sent = sending.get(id) ?? deliver(id).finally(() => sending.delete(id));
  sending.set(id, sent);
  return sent;
}

/** Sends every game that is not in play, and drops the copies that are not worth keeping. */
export async function sendUnsent() {
  await adoptOrphans().catch(() => {});
  const saves = await listSaves(owner());
  for (const { id, run, isSent } of saves) {
    const isInPlay = location.hash === `#/play/${id}` || Date.now() - run.playedAt < IN_PLAY_MILLIS;
    if (!isSent && !isInPlay) await send(id).catch(() => {});
  }
  const copies = saves.filter((save) => save.isSent && location.hash !== `#/play/${save.id}`);
  for (const [place, { id, run }] of copies.entries()) {
    if (place >= MOST_COPIES || run.status !== "playing") await deleteSaves(owner(), id);
  }
}

/** Sends every game, and says how many the host still lacks. */
export async function sendAll() {
  const unsent = (await listSaves(owner())).filter((save) => !save.isSent);
  const results = await Promise.allSettled(unsent.map((save) => send(save.id)));
  return results.filter((result) => result.status === "rejected").length;
}

/**
 * Stores a game that does not continue the host's as a separate one.
 * @param {Save} save
 * @param {PageRun} game
 */
export async function keepApart(save, game) {
  game.unrank("OFFLINE");
  const apart = await addSave(save.owner, game, save.run);
  await deleteSaves(save.owner, save.id);
  return apart;
}

/** Games begun offline before there was a player go to the first there is. */
async function adoptOrphans() {
  for (const { id } of await listSaves(NOBODY)) {
    if (location.hash === `#/play/${id}`) continue;
    await join();
    const { save, game } = await openSave({ owner: NOBODY, id }, "take");
    await putSave({ ...save, owner: owner(), file: game.file() });
    await deleteSaves(NOBODY, id);
  }
}

/**
 * @param {string} id
 * @returns {Promise<string>}
 */
async function deliver(id) {
  const found = await findSave({ owner: owner(), id });
  if (found?.movedTo) return found.movedTo;
  if (!found || found.isSent) return id;
  const { save, game } = await openSave(found, "read");
  if (isBrowsersOwn(id)) return upload(save, game);
  if (await catchUp(save, game)) {
    const now = await findSave(save);
    if (now?.run.playedAt === save.run.playedAt) {
      await updateSave(save, { isSent: true, cut: undefined });
    }
  } else if (await isEarlierCopy(save, game)) {
    await deleteSaves(save.owner, id);
  } else {
    const apart = await keepApart(save, game);
    return upload(apart, game);
  }
  return id;
}

/**
 * @param {Save} save
 * @param {PageRun} game
 */
async function upload(save, game) {
  const { id } = await call("POST uploads", game.file());
  if (save.run.name) await call(`POST runs/${id}/name`, { name: save.run.name });
  await redirectSave(save, id);
  return id;
}

/**
 * @param {Save} save
 * @param {PageRun} game
 * @returns {Promise<boolean>} whether the host could follow
 */
const catchUp = (save, game) =>
  new Promise((resolve, reject) => {
    const follower = new Follower(game, save, () => {
      const { state } = follower;
      if (state === "following") return;
      follower.close();
      if (state === "offline") reject(new Unreachable());
      else if (state === "failing") reject(new Refusal("The arcade cannot save just now."));
      else resolve(state === "settled");
    });
    follower.rest();
  });

/**
 * A tab that is closed can get its last play to the host, and yet not into its own journal.
 * @param {Save} save
 * @param {PageRun} game
 */
async function isEarlierCopy({ run }, game) {
  const file = await call(`GET replays/${run.player}/${run.id}/file`).catch((error) =>
    error instanceof Unreachable ? Promise.reject(error) : undefined,
  );
  const { ticks } = game.status();
  return !!file && (await loadEngine()).open(file, true).hashAt(ticks) === game.hashAt(ticks);
}
