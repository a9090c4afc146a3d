// Signing in and out. Nothing is spent, merged or left behind without being named first.

import { become, call, greet, me, owner } from "../data/identity.js";
import { deleteSaves } from "../data/saves.js";
import { sendAll } from "../data/unsent.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ask, onSubmit, tell } from "./dialogs.js";

/** @import { Page } from "../arcade.js" */

const STRANDED =
  "They have no personal code and no other device, so nothing will lead back to their games.";

/** Sends the play that only this browser has. If it cannot, asks whether to go on and lose that. */
async function secure() {
  const unsent = await sendAll();
  return (
    unsent === 0 ||
    !!(await ask(
      "Some play has not reached the arcade",
      `${unsent} of your games could not be sent. If you go on, what only this browser has of them is lost.`,
      "Go on anyway",
    ))
  );
}

/**
 * Changes who is here, and leaves nothing of the last player's in the browser.
 * @param {() => Promise<unknown>} change
 */
export async function handOver(change) {
  const last = me.player && owner();
  await change();
  if (last) await deleteSaves(last);
  Object.keys(localStorage)
    .filter((key) => key.includes(` ${last} `))
    .forEach((key) => localStorage.removeItem(key));
  await greet();
}

/** @param {boolean} wouldBeStranded */
export async function signOut(wouldBeStranded) {
  const detail = wouldBeStranded
    ? "You have no personal code and no other device, so nothing will lead back to your games. Cancel, and make a code first."
    : "Your games stay in the arcade.";
  if ((await ask("Sign out?", detail, "Sign out")) && (await secure()))
    await handOver(() => call("DELETE session"));
}

/** @param {FormData} form */
async function signIn(form) {
  const code = String(form.get("code"));
  /** @type {{name: string, hasGames: boolean, wouldBeStranded: boolean}} */
  const { name, hasGames, wouldBeStranded } = await call("POST codes/owner", { code });
  const here = html`<strong><bdi>${me.player?.name}</bdi></strong>`;
  const answer = await ask(
    html`Sign in as <bdi>${name}</bdi>?`,
    hasGames
      ? html`<p>This browser has games that were played as ${here}.</p>
          <label class="check"
            ><input type="radio" name="games" value="mine" required /><span
              >That was me. Bring those games along, for good.</span
            ></label
          >
          <label class="check"
            ><input type="radio" name="games" value="theirs" /><span
              >That was somebody else. ${wouldBeStranded ? STRANDED : "Sign them out."}</span
            ></label
          >`
      : nothing,
    "Sign in",
  );
  if (!answer || !(await secure())) return;
  const choice = {
    code,
    bringsGames: answer.get("games") === "mine",
    isShared: form.has("shared"),
  };
  await handOver(async () => become(await call("POST session", choice)));
  tell(`You are signed in as ${name}.`);
  location.hash = "#/";
}

/** @param {Page} page */
export const signInForm = (page) =>
  html`<form class="panel" @submit=${onSubmit((form) => page.change(() => signIn(form)))}>
    <h2>${me.player ? "Sign in as somebody else" : "Played here before?"}</h2>
    <label
      >Personal code or link code
      <input name="code" required autocomplete="off" autocapitalize="off" spellcheck="false" />
    </label>
    <label class="check"
      ><input type="checkbox" name="shared" /><span
        >This is a shared computer: forget me when the browser closes</span
      ></label
    >
    <p><button class="primary">Sign in</button></p>
  </form>`;
