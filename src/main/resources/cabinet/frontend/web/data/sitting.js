// Finds the newest copy of a game, wherever that is, and opens it for play.

import { arcade, loadEngine, requireGame } from "./arcade.js";
import { call, owner } from "./identity.js";
import { orOffline, Refusal, Unreachable } from "./refusal.js";
import { findSave, isBrowsersOwn, openSave, putSave } from "./saves.js";
import { send } from "./unsent.js";

/** @import { Run } from "../arcade.js" */

/**
 * @typedef {{run: Run} & Partial<Awaited<ReturnType<typeof openSave>>>} Sitting
 *   A run, with its save and its game if this page is to play it.
 */

/**
 * @param {string} id
 * @returns {Promise<Sitting>}
 */
export async function sitDown(id) {
  const here = await findSave({ owner: owner(), id });
  if (here?.movedTo) return sitDown(here.movedTo);
  if (!arcade.isHosted || isBrowsersOwn(id)) return fromBrowser(id);
  if (!/^\d+$/.test(id)) throw new Refusal("There is no such game.");
  return orOffline(send(id).then(fromHost), () =>
    here ? fromBrowser(id) : Promise.reject(new Unreachable()),
  );
}

/** @param {string} id */
async function fromBrowser(id) {
  const { save, game } = await openSave({ owner: owner(), id }, "take");
  return { run: save.run, save, game };
}

/** @param {string} id */
async function fromHost(id) {
  /** @type {[Run, Int8Array | undefined]} A finished game, or one played on the host, has no sitting. */
  const [run, sitting] = await Promise.all([
    call(`GET runs/${id}`),
    call(`POST runs/${id}/sitting`).catch((error) =>
      error instanceof Unreachable ? Promise.reject(error) : undefined,
    ),
  ]);
  if (!requireGame(run.game).inPage) return { run };
  const file =
    sitting ??
    (await call(
      run.status === "playing" ? `POST runs/${id}/sitting` : `GET replays/${run.player}/${id}/file`,
    ));
  const game = (await loadEngine()).open(file, true);
  const preview = game.preview();
  const save = { owner: owner(), id, run, file, preview, lease: Math.random(), isSent: true };
  await putSave(save);
  return { run, save, game };
}
