// The games in this browser's storage. Each is a replay file, and a journal of the play since.

import { loadEngine, SITE } from "./arcade.js";
import { Refusal } from "./refusal.js";

/**
 * @typedef {object} Save
 * @property {string} owner
 * @property {string} id
 * @property {import("../arcade.js").Run} run
 * @property {Int8Array} file
 * @property {Int8Array} preview
 * @property {number} lease that of the tab which opened it last; no other may write
 * @property {boolean} isSent whether the host has all of it
 * @property {{to: number, file: Int8Array}} [cut] a rewind that the host has yet to follow, and
 *   the game as it was before
 * @property {string} [movedTo] the id that it has since been given
 */

/** @typedef {Pick<Save, "owner" | "id">} Key */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase() {
  const opening = indexedDB.open(SITE, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("saves", { keyPath: ["owner", "id"] });
    opening.result.createObjectStore("journal");
  };
  return resultOf(opening);
}

/**
 * Does the work in one transaction, which is on disk when this settles.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(saves: IDBObjectStore, journal: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    const transaction = (await (database ??= openDatabase())).transaction(
      ["saves", "journal"],
      mode,
      { durability: "strict" },
    );
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = [transaction.objectStore("saves"), transaction.objectStore("journal")];
    return (await Promise.all([work(stores[0], stores[1]), committed]))[0];
  } catch (cause) {
    database = undefined;
    throw new Refusal("This browser has no room for saved games, or does not allow them.", {
      cause,
    });
  }
}

/** Every key that begins with these parts. An array sorts after any string or number. */
const below = (/** @type {string[]} */ ...parts) => IDBKeyRange.bound(parts, [...parts, []]);

const newId = () => `b${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;

/** @param {string} id */
export const isBrowsersOwn = (id) => id.startsWith("b");

/**
 * @param {string} owner
 * @returns {Promise<Save[]>} the latest first
 */
export const listSaves = async (owner) =>
  (await transact("readonly", (saves) => resultOf(saves.getAll(below(owner)))))
    .filter((save) => !save.movedTo)
    .sort((one, other) => other.run.playedAt - one.run.playedAt);

/**
 * @param {Key} key
 * @returns {Promise<Save | undefined>}
 */
export const findSave = ({ owner, id }) =>
  transact("readonly", (saves) => resultOf(saves.get([owner, id])));

/**
 * Stores a whole game, in place of any that had its id.
 * @param {Save} save
 */
export const putSave = (save) =>
  transact("readwrite", async (saves, journal) => {
    journal.delete(below(save.owner, save.id));
    saves.put(save);
  });

/**
 * Changes a save, unless another tab has opened it since it was read. A new file empties its journal.
 * @param {Save} save
 * @param {Partial<Save>} change
 * @param {{to: number, bytes: Int8Array}[]} [batches]
 * @returns {Promise<boolean>} whether it was changed
 */
export const updateSave = ({ owner, id, lease }, change, batches = []) =>
  transact("readwrite", async (saves, journal) => {
    const stored = await resultOf(saves.get([owner, id]));
    if (stored?.lease !== lease) return false;
    if (change.file) journal.delete(below(owner, id));
    batches.forEach(({ to, bytes }) => journal.put(bytes, [owner, id, to]));
    saves.put({ ...stored, ...change });
    return true;
  });

/**
 * Leaves only a save's new id, for the addresses and tabs that have its old one.
 * @param {Save} save
 * @param {string} movedTo
 */
export const redirectSave = (save, movedTo) =>
  updateSave(save, { movedTo, file: new Int8Array(), preview: new Int8Array(), lease: 0 });

/** @param {string[]} key an owner, and an id unless all their saves are to go */
export const deleteSaves = (...key) =>
  transact("readwrite", async (saves, journal) => {
    saves.delete(below(...key));
    journal.delete(below(...key));
  });

/**
 * Plays a save up to its last journalled tick, and if asked to, takes its lease from any other tab.
 * @param {Key} key
 * @param {"take" | "read"} purpose
 */
export async function openSave({ owner, id }, purpose) {
  const engine = await loadEngine();
  const [save, batches] = await transact("readwrite", async (saves, journal) => {
    /** @type {Save | undefined} */
    const stored = await resultOf(saves.get([owner, id]));
    if (stored && purpose === "take") saves.put(Object.assign(stored, { lease: Math.random() }));
    return /** @type {const} */ ([stored, await resultOf(journal.getAll(below(owner, id)))]);
  });
  if (!save || save.movedTo) throw new Refusal("That game is not in this browser.");
  const game = engine.open(save.file, true);
  batches.forEach((batch) => game.apply(batch));
  return { save, game };
}

/**
 * A run's summary, brought up to date.
 * @param {import("../arcade.js").Run} run
 * @param {import("../engine.js").PageRun} game
 */
export function summarise(run, game) {
  const { ticks, millis, score, status, unranked } = game.status();
  return { ...run, ticks, millis, score, status, unranked, playedAt: Date.now() };
}

/**
 * Stores a game that the host knows nothing of.
 * @param {string} owner
 * @param {import("../engine.js").PageRun} game
 * @param {Partial<import("../arcade.js").Run>} details
 */
export async function addSave(owner, game, { name = "", table = "", options = "" }) {
  const id = newId();
  const blank = { id, player: 0, playerName: "You", game: game.status().game, hasReplay: true };
  const run = summarise(
    /** @type {import("../arcade.js").Run} */ ({ ...blank, name, table, options }),
    game,
  );
  /** @type {Save} */
  const save = {
    owner,
    id,
    run,
    file: game.file(),
    preview: game.preview(),
    lease: 1,
    isSent: false,
  };
  await putSave(save);
  return save;
}
