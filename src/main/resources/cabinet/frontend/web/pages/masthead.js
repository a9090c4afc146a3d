// The bar at the top of every page.

import { arcade } from "../data/arcade.js";
import { me } from "../data/identity.js";
import { html, nothing, render } from "../vendor/lit-html.js";

export function showMasthead() {
  const here = location.hash.split("/")[1] ?? "";
  const link = (/** @type {string} */ name, /** @type {unknown} */ label) =>
    html`<a href="#/${name}" aria-current=${name === here ? "page" : nothing}>${label}</a>`;
  render(
    html`<a class="brand" href="#/"><img src="icon.svg" alt="" width="32" height="32" />Cabinet</a>
      <nav aria-label="Pages">
        ${link("", "Games")} ${link("history", "History")}
        ${arcade.isHosted
          ? [
              link("watch", "Watch"),
              link("account", html`<bdi>${me.player?.name ?? "Sign in"}</bdi>`),
            ]
          : link("saves", "Saves")}
      </nav>`,
    /** @type {HTMLElement} */ (document.getElementById("masthead")),
  );
}
