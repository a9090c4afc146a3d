// A player's name, codes, devices and data.

import { call, greet, join, me } from "../data/identity.js";
import { sendAll } from "../data/unsent.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ask, download, onSubmit, tell } from "./dialogs.js";
import { handOver, signInForm, signOut } from "./sign-in.js";
import { ago } from "./words.js";

/** @import { Account, Page } from "../arcade.js" */

/** @param {FormData} form */
async function rename(form) {
  await join();
  await call("POST account", { name: form.get("name") });
  await greet();
  tell(`Your name is now ${me.player?.name}.`);
}

/**
 * @param {"personal" | "link"} kind
 * @param {string} advice
 */
async function showCode(kind, advice) {
  const { code } = await call(`POST codes/${kind}`);
  await ask(
    `Your ${kind} code`,
    html`<p class="code">${code}</p>
      <p>${advice}</p>`,
    "Done",
  );
}

/** @param {Account} account */
async function makePersonalCode({ hasPersonalCode }) {
  if (
    hasPersonalCode &&
    !(await ask("Make a new personal code?", "Your old one will stop working.", "Make a new one"))
  )
    return;
  await showCode(
    "personal",
    "Write it down: it is shown only now. It signs you in anywhere, so keep it to yourself.",
  );
}

async function exportAll() {
  await sendAll();
  download("cabinet-account.zip", await call("GET account/export"));
}

async function erase() {
  const detail = "Your games, scores, replays and Calcula’s records go for good, on every device.";
  if (await ask("Delete your account?", detail, "Delete everything"))
    await handOver(() => call("DELETE account"));
}

/** @param {Page} page */
const nameForm = (page) =>
  html`<form class="panel" @submit=${onSubmit((form) => page.change(() => rename(form)))}>
    <h2>${me.player ? "Your name" : "New here?"}</h2>
    ${me.player
      ? nothing
      : html`<p>Just play: you need no account. You can choose a name now or later.</p>`}
    <label
      >Name in the score tables
      <input name="name" dir="auto" required autocomplete="off" .value=${me.player?.name ?? ""} />
    </label>
    <p><button>Save name</button></p>
  </form>`;

/**
 * @param {Page} page
 * @param {Account} account
 */
function settings(page, account) {
  const doing = (/** @type {() => Promise<unknown>} */ work) => () => page.change(work);
  /** @param {"isOpen" | "isShared"} key @param {boolean} isOn @param {string} label */
  const toggle = (key, isOn, label) => {
    // The box is ticked only by the host's answer.
    const flip = (/** @type {Event} */ event) => {
      event.preventDefault();
      void page.change(() => call("POST account", { [key]: !isOn }).then(greet));
    };
    return html`<label class="check"
      ><input type="checkbox" .checked=${isOn} @click=${flip} /><span>${label}</span></label
    >`;
  };
  return html`<section class="panel">
      <h2>Play on another device</h2>
      <p>
        A personal code signs you in anywhere, also over SSH. A link code works once, for a few
        minutes.
      </p>
      <p class="row">
        <button
          class=${account.wouldBeStranded ? "primary" : ""}
          @click=${doing(() => makePersonalCode(account))}
        >
          ${account.hasPersonalCode ? "Replace my personal code" : "Make a personal code"}
        </button>
        <button
          @click=${doing(() =>
            showCode("link", "On the other device, choose Sign in and type it there."),
          )}
        >
          Make a link code
        </button>
      </p>
    </section>
    <section class="panel">
      <h2>Privacy</h2>
      ${toggle("isOpen", account.isOpen, "Let others watch me play")}
      ${toggle(
        "isShared",
        !!me.player?.isShared,
        "This is a shared computer: forget me when the browser closes",
      )}
    </section>
    <section class="panel">
      <h2>Devices</h2>
      <ul class="rows">
        ${account.devices.map(
          ({ id, label, lastSeen, isThis, isShared }) =>
            html`<li>
              <div>
                ${label}
                <p class="quiet">
                  ${isThis ? "This one" : `Seen ${ago(lastSeen)}`}${isShared ? " · shared" : ""}
                </p>
              </div>
              <button
                class="small"
                @click=${doing(() =>
                  isThis ? signOut(account.wouldBeStranded) : call(`DELETE devices/${id}`),
                )}
              >
                Sign out<span class="spoken"> ${isThis ? "here" : label}</span>
              </button>
            </li>`,
        )}
      </ul>
    </section>
    <section class="panel">
      <h2>Your data</h2>
      <p class="row">
        <button @click=${doing(exportAll)}>Download everything</button>
        <button @click=${doing(erase)}>Delete my account</button>
      </p>
    </section>`;
}

/** @param {Page} page */
export async function accountPage(page) {
  await greet();
  const sections = me.player?.isBanned
    ? html`<section class="panel">
        <p>The host has banned <bdi>${me.player.name}</bdi>.</p>
        <p>
          <button @click=${() => page.change(() => handOver(() => call("DELETE session")))}>
            Sign out
          </button>
        </p>
      </section>`
    : me.player
      ? [nameForm(page), settings(page, await call("GET account")), signInForm(page)]
      : [signInForm(page), nameForm(page)];
  const title = me.player ? "Account" : "Sign in";
  page.show(
    title,
    html`<div class="narrow stack">
      <h1 tabindex="-1">${title}</h1>
      ${sections}
    </div>`,
  );
}
