// The page for whatever the host draws: its own games, somebody else's, and the console.

import { listenToKeys, listenToTyping, TAB, tap } from "../play/keyboard.js";
import { listenToPointer } from "../play/pointer.js";
import { Screen } from "../play/screen.js";
import { Stream } from "../play/stream.js";
import { hasTouch, TouchPad } from "../play/touch-pad.js";
import { html, nothing } from "../vendor/lit-html.js";
import { focusStage, iconButton, onLookingAway, soundButton, stage } from "./stage.js";

/**
 * The page is not told which actions are on offer, so those that share a key go by its name.
 * @param {import("../arcade.js").Action[]} actions
 */
const oneForEachKey = (actions) =>
  actions
    .filter((action) => action === actions.find(({ key }) => key === action.key))
    .map((action) =>
      actions.some(({ key, label }) => key === action.key && label !== action.label)
        ? { ...action, label: action.keyName }
        : action,
    );

/**
 * @param {import("../arcade.js").Page} page
 * @param {object} what
 * @param {string} what.title
 * @param {string} what.query names it to the host
 * @param {string} what.back
 * @param {import("../arcade.js").Action[]} what.actions
 * @param {boolean} [what.takesText]
 * @param {boolean} [what.canRewind]
 */
export function showStream(page, { title, query, back, actions, takesText = false, canRewind }) {
  if (page.signal.aborted) return;
  const screen = new Screen(`${title}. F1 is help.`, page.signal);
  const stream = new Stream(query, screen, show);
  const pad = new TouchPad(stream, false);
  const field = Object.assign(document.createElement("input"), {
    // A phone's keyboard would cover the game, so there it comes only when asked for.
    className: hasTouch() ? "spoken" : "spoken typing",
    ariaLabel: "Type here",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: false,
  });
  if (takesText) {
    listenToTyping(field, stream);
    screen.element.append(field);
    screen.element.addEventListener("click", () => focusStage(page.root));
  }
  screen.element.addEventListener("paste", (event) => {
    event.preventDefault();
    stream.paste(event.clipboardData?.getData("text") ?? "");
  });
  pad.offer(oneForEachKey(actions));
  listenToKeys(screen.element, stream, !takesText);
  listenToPointer(screen, stream, () => actions);
  onLookingAway(() => stream.pause(), page.signal);
  page.signal.addEventListener("abort", () => {
    pad.letGo();
    stream.close();
  });
  show();

  function curtain() {
    if (stream.state === "open" || stream.state === "quit") return undefined;
    const isFinal = stream.state === "refused";
    const heading = isFinal
      ? stream.reason
      : stream.state === "lost"
        ? "The connection is lost"
        : "Connecting…";
    return html`<h2 id="curtain">${heading}</h2>
      ${stream.state === "lost" ? html`<p>Trying again… ${stream.reason}</p>` : nothing}
      ${isFinal
        ? html`<p class="row">
            <a class="button primary" href=${back}>Leave</a
            ><button @click=${() => location.reload()}>Try again</button>
          </p>`
        : nothing}`;
  }

  function rewind() {
    tap(stream, TAB);
    show();
  }

  function show() {
    if (stream.state === "quit") return location.replace(back);
    // What was on the screen may be private, and the next person here somebody else.
    screen.element.hidden = stream.state === "refused";
    const tools = [
      takesText && hasTouch() ? iconButton("keyboard", "Type", () => field.focus()) : nothing,
      canRewind ? iconButton("rewind", "Rewind", rewind) : nothing,
      soundButton(show),
    ];
    page.show(
      title,
      stage({
        title,
        back,
        tools,
        screen: screen.element,
        below: hasTouch() ? pad.element : nothing,
        curtain: curtain(),
      }),
    );
    focusStage(page.root);
  }
}
