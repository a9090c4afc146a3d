// The games that only this browser has: all on a static site, and on a host those begun offline.

import { arcade, loadEngine, SITE, today } from "./arcade.js";
import { owner } from "./identity.js";
import { Refusal } from "./refusal.js";
import { addSave, deleteSaves, findSave, listSaves, openSave, updateSave } from "./saves.js";

/** @import { Library, Run, Table } from "../arcade.js" */

const PLACES = 10;

const runs = async () => (await listSaves(owner())).map((save) => save.run);
const keyOf = (/** @type {{id: string}} */ { id }) => ({ owner: owner(), id });
const optionsKey = (/** @type {string} */ game) => `${SITE} ${owner()} options ${game}`;

/** The best first, and of equals the earliest. */
const ranked = (/** @type {Run[]} */ all) =>
  all
    .filter((run) => ["won", "lost"].includes(run.status) && !run.unranked && run.score > 0)
    .sort((one, other) => other.score - one.score || one.playedAt - other.playedAt);

/** @param {{id: string}} run */
async function requireSave(run) {
  const save = await findSave(keyOf(run));
  if (!save) throw new Refusal("That game is not in this browser.");
  return save;
}

/**
 * @param {Run} run
 * @param {Partial<Run>} change
 */
async function amend(run, change) {
  const save = await requireSave(run);
  await updateSave(save, { run: { ...save.run, ...change }, lease: Math.random() });
}

/**
 * @param {string} game
 * @param {Record<string, string>} options
 */
export const rememberOptions = (game, options) =>
  localStorage.setItem(optionsKey(game), JSON.stringify(options));

/** @type {Library} */
export const browserLibrary = {
  async overview() {
    const all = await runs();
    return {
      paused: all.filter((run) => run.status === "playing"),
      bests: Object.fromEntries(
        ranked(all.filter((run) => !run.options))
          .reverse()
          .map((run) => [run.game, run.score]),
      ),
      canRevive: all.some((run) => run.status === "ended"),
      notice: "",
    };
  },

  history: async () => (await runs()).filter((run) => run.status !== "playing"),

  async tables(game) {
    /** @type {Map<string, Table>} */
    const tables = new Map();
    for (const run of ranked((await runs()).filter((each) => each.game === game))) {
      const table = tables.get(run.table) ?? { key: run.table, title: run.options, entries: [] };
      tables.set(run.table, { ...table, entries: [...table.entries, run].slice(0, PLACES) });
    }
    return [...tables.values()].sort((one, other) => one.title.localeCompare(other.title));
  },

  options: async (game) => JSON.parse(localStorage.getItem(optionsKey(game)) ?? "{}"),

  async choose(game, key, value) {
    const options = { ...(await browserLibrary.options(game)), [key]: value };
    const engine = await loadEngine();
    try {
      engine.start(game, "", options, false);
    } catch (cause) {
      throw new Refusal(`${value} is not a choice for ${key}.`, { cause });
    }
    rememberOptions(game, options);
  },

  async start({ game, daily, again }) {
    const engine = await loadEngine();
    const isDaily = daily || again?.options.startsWith("daily");
    const { run, table, options } = isDaily
      ? engine.start(game, `daily ${today()}`, {}, true)
      : engine.start(game, "", await browserLibrary.options(game), true);
    if (arcade.isHosted) run.unrank("OFFLINE");
    else void navigator.storage?.persist();
    return (await addSave(owner(), run, { table, options })).id;
  },

  rename: (run, name) => amend(run, { name: name.trim() }),

  end: (run) => amend(run, { status: "ended", playedAt: Date.now() }),

  async revive() {
    const last = (await runs()).find((run) => run.status === "ended");
    if (last) await amend(last, { status: "playing" });
  },

  erase: (run) => deleteSaves(owner(), run.id),

  preview: async (run) => (await requireSave(run)).preview,

  replay: async (_, id) => (await requireSave({ id })).run,

  file: async (run) => (await openSave(keyOf(run), "read")).game.file(),
};
