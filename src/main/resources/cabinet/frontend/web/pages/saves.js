// A static site's saves: where they are, and the way to take them elsewhere.

import { findGame, loadEngine } from "../data/arcade.js";
import { browserLibrary } from "../data/browser-library.js";
import { owner } from "../data/identity.js";
import { Refusal } from "../data/refusal.js";
import { addSave, listSaves } from "../data/saves.js";
import { html, nothing } from "../vendor/lit-html.js";
import { download, tell } from "./dialogs.js";
import { runRow } from "./history.js";

/** @import { Page, Run } from "../arcade.js" */

const MOST_BYTES = 8 << 20;

/** @param {Run} run */
const exportRun = async (run) =>
  download(`${run.game}-${run.id}.replay`, await browserLibrary.file(run));

/** @param {File} file */
async function importFile(file) {
  if (file.size > MOST_BYTES)
    throw new Refusal(`${file.name} is larger than 8 MB, which no game is.`);
  const [engine, bytes] = await Promise.all([loadEngine(), file.arrayBuffer()]);
  let game;
  try {
    game = engine.open(new Int8Array(bytes), false);
  } catch (cause) {
    throw new Refusal(`${file.name} is not a Cabinet replay, or it has been altered.`, { cause });
  }
  if (!findGame(game.status().game))
    throw new Refusal(`${file.name} is of a game that this site does not have.`);
  await addSave(owner(), game, {});
  tell(`${file.name} is now among your games.`);
}

/** @param {Page} page */
export async function savesPage(page) {
  const [saves, isLasting] = await Promise.all([
    listSaves(owner()),
    navigator.storage?.persisted(),
  ]);
  const onChoice = (/** @type {Event} */ event) =>
    page.change(async () => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const files = [...(input.files ?? [])];
      input.value = "";
      for (const file of files) await importFile(file);
    });
  const exporter = (/** @type {Run} */ run) =>
    html`<button class="small" @click=${() => page.change(() => exportRun(run))}>Export</button>`;
  page.show(
    "Saves",
    html`<div class="narrow stack">
      <h1 tabindex="-1">Saves</h1>
      <section class="panel">
        <p>
          Your games are in this browser, on this device, and nowhere else.
          ${isLasting
            ? "It will keep them until you clear this site’s data."
            : "It may clear them if it runs short of room, so export the ones that matter."}
        </p>
        <p class="quiet">
          An exported game opens here, on another Cabinet site, or with
          <kbd>cabinet replay FILE</kbd>.
        </p>
        <label>Import games <input type="file" multiple @change=${onChoice} /></label>
      </section>
      ${saves.length === 0
        ? nothing
        : html`<ul class="panel rows">
            ${saves.map(({ run }) => runRow(run, exporter(run)))}
          </ul>`}
    </div>`,
  );
}
