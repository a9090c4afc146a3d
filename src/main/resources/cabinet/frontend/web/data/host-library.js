// A player's games on the host, together with the play that this browser has yet to send there.

import { requireGame } from "./arcade.js";
import { browserLibrary, rememberOptions } from "./browser-library.js";
import { call, join, me, owner } from "./identity.js";
import { orOffline, Unreachable } from "./refusal.js";
import { deleteSaves, findSave, isBrowsersOwn, listSaves } from "./saves.js";
import { send } from "./unsent.js";

/** @import { Library, Overview, Run } from "../arcade.js" */

const OFFLINE = "You are offline. The games here still play, and new ones are not ranked.";

/**
 * The host's list, corrected by what it has not heard yet.
 * @param {Run[]} listed
 * @param {(run: Run) => boolean} belongs
 */
async function withUnsent(listed, belongs) {
  const unsent = (await listSaves(owner())).filter((save) => !save.isSent).map((save) => save.run);
  return [
    ...unsent.filter(belongs),
    ...listed.filter(({ id }) => !unsent.some((r) => r.id === id)),
  ].sort((one, other) => other.playedAt - one.playedAt);
}

/**
 * Changes a run on the host once the host has all of it, and drops the copy that is then stale.
 * @param {Run} run
 * @param {(id: string) => Promise<unknown>} change
 */
async function changeOnHost(run, change) {
  const id = await send(run.id);
  const answer = await change(id);
  await deleteSaves(owner(), id);
  return answer;
}

/** @param {Run} run */
const isUnsent = async ({ id, player }) =>
  (isBrowsersOwn(id) || player === me.player?.id) &&
  (await findSave({ owner: owner(), id }))?.isSent === false;

/** @type {Library} */
export const hostLibrary = {
  overview: () =>
    orOffline(
      call("GET runs").then(async (/** @type {Overview} */ overview) => ({
        ...overview,
        paused: await withUnsent(overview.paused, (run) => run.status === "playing"),
      })),
      async () => ({ ...(await browserLibrary.overview()), bests: {}, notice: OFFLINE }),
    ),

  history: () =>
    orOffline(
      call("GET history").then((runs) => withUnsent(runs, (run) => run.status !== "playing")),
      browserLibrary.history,
    ),

  tables: (game) => call(`GET scores/${game}`),

  async options(game) {
    const options = await orOffline(call(`GET options/${game}`), () => undefined);
    if (options) rememberOptions(game, options);
    return browserLibrary.options(game);
  },

  async choose(game, key, value) {
    await join();
    rememberOptions(game, await call(`POST options/${game}`, { key, value }));
  },

  start(wish) {
    const { game, daily, again } = wish;
    const earlier = again && !isBrowsersOwn(again.id) ? Number(again.id) : undefined;
    return orOffline(
      join().then(async () => (await call("POST runs", { game, daily, again: earlier })).id),
      () =>
        requireGame(game).inPage ? browserLibrary.start(wish) : Promise.reject(new Unreachable()),
    );
  },

  rename: (run, name) => changeOnHost(run, (id) => call(`POST runs/${id}/name`, { name })),

  end: (run) => changeOnHost(run, (id) => call(`POST runs/${id}/end`)),

  revive: () => call("POST revival"),

  erase: (run) => changeOnHost(run, (id) => call(`DELETE runs/${id}`)),

  async preview(run) {
    const save = await findSave({ owner: owner(), id: run.id });
    return save?.run.ticks === run.ticks ? save.preview : call(`GET runs/${run.id}/preview`);
  },

  async replay(player, id) {
    const save =
      isBrowsersOwn(id) || Number(player) === me.player?.id
        ? await findSave({ owner: owner(), id })
        : undefined;
    if (save?.movedTo) return hostLibrary.replay(String(me.player?.id), save.movedTo);
    return save && !save.isSent ? save.run : call(`GET replays/${Number(player)}/${Number(id)}`);
  },

  file: async (run) =>
    (await isUnsent(run))
      ? browserLibrary.file(run)
      : call(`GET replays/${run.player}/${run.id}/file`),
};
