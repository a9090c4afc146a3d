// Shows the page for each address. All follow a #, so the app works from any web server and path.

import { arcade } from "./data/arcade.js";
import { Refusal, wordsFor } from "./data/refusal.js";
import { lastClosing } from "./data/save-keeper.js";
import { accountPage } from "./pages/account.js";
import { tell } from "./pages/dialogs.js";
import { gamePage } from "./pages/game.js";
import { historyPage } from "./pages/history.js";
import { homePage } from "./pages/home.js";
import { showMasthead } from "./pages/masthead.js";
import { consolePage, playPage } from "./pages/play.js";
import { replayPage } from "./pages/replay.js";
import { savesPage } from "./pages/saves.js";
import { scoresPage } from "./pages/scores.js";
import { watchPage } from "./pages/watch.js";
import { html, render } from "./vendor/lit-html.js";

/** @import { Page } from "./arcade.js" */

/** @type {Map<string, (page: Page, ...parts: string[]) => Promise<void>>} */
const PAGES = new Map(
  Object.entries({
    "": homePage,
    game: gamePage,
    scores: scoresPage,
    history: historyPage,
    play: playPage,
    replay: replayPage,
    ...(arcade.isHosted
      ? { watch: watchPage, account: accountPage, console: consolePage }
      : { saves: savesPage }),
  }),
);

const main = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {AbortController | undefined} */
let visit;

export async function route() {
  const isFirst = !visit;
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const root = document.createElement("div");
  document.querySelector("dialog")?.close();
  main.inert = true;

  /** @type {Page} */
  const page = {
    root,
    signal,
    show(title, content) {
      if (signal.aborted) return;
      document.title = title ? `${title} · Cabinet` : "Cabinet";
      render(content, root);
      if (root.isConnected) return;
      main.replaceChildren(root);
      main.inert = false;
      showMasthead();
      scrollTo(0, 0);
      if (!isFirst) root.querySelector("h1")?.focus();
    },
    async change(work) {
      await work().catch((error) => tell(wordsFor(error)));
      if (!signal.aborted) await load(page);
    },
  };
  await lastClosing;
  if (!signal.aborted) await load(page);
}

/** @param {Page} page */
async function load(page) {
  try {
    const [name, ...parts] = location.hash.slice(2).split("/").map(decodeURIComponent);
    const show = PAGES.get(name);
    if (!show) throw new Refusal("There is no such page.");
    await show(page, ...parts);
  } catch (error) {
    page.show(
      "Sorry",
      html`<section class="empty">
        <h1 tabindex="-1">${wordsFor(error)}</h1>
        <p class="row">
          <a class="button primary" href="#/">All games</a>
          <button @click=${route}>Try again</button>
        </p>
      </section>`,
    );
  }
}
