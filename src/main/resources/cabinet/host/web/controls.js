// Turns the keyboard, the mouse, touches and a phone's keyboard into messages for the server.

/** @import { Picture } from "./picture.js" */

/** @type {Record<string, number | undefined>} The codes of Key.java. */
const NAMED = {
  Backspace: 127,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ArrowUp: -1,
  ArrowRight: -2,
  ArrowDown: -3,
  ArrowLeft: -4,
  Home: -5,
  End: -6,
  PageUp: -7,
  PageDown: -8,
  Delete: -9,
  F1: -10,
  F2: -11,
};

const POINTER_MILLIS = 20;
const LONGEST_PASTE = 1000;

/** @param {string} key */
const codeOf = (key) => NAMED[key] ?? ([...key].length === 1 ? key.codePointAt(0) : undefined);

/** @param {(message: string) => boolean} send says whether anybody is listening */
export function listenToKeys(send) {
  for (const [type, verb] of /** @type {const} */ ([
    ["keydown", "down"],
    ["keyup", "up"],
  ])) {
    addEventListener(type, (event) => {
      const code = codeOf(event.key);
      const browsers =
        event.metaKey ||
        (event.ctrlKey && !event.altKey) ||
        (event.key === "Tab" && event.shiftKey);
      if (code !== undefined && !browsers && send(`${verb} ${code}`)) event.preventDefault();
    });
  }
  addEventListener("paste", (event) => {
    event.preventDefault();
    send(`paste ${event.clipboardData?.getData("text").slice(0, LONGEST_PASTE) ?? ""}`);
  });
  addEventListener("blur", () => send("away"));
  document.addEventListener("visibilitychange", () => send("away"));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Picture} showing
 * @param {(message: string) => boolean} send
 */
export function listenToPointer(canvas, showing, send) {
  let last = 0;
  /** @param {string} action @param {PointerEvent} event */
  const report = (action, event) => {
    const { rows, columns, tracksPointer } = showing();
    const row = (event.offsetY / canvas.clientHeight) * rows;
    const column = (event.offsetX / canvas.clientWidth) * columns;
    last = event.timeStamp;
    if (tracksPointer) send(`mouse ${action} ${row.toFixed(2)} ${column.toFixed(2)}`);
    // Over its own pictures, a game draws its own pointer.
    const under = showing().cells[Math.floor(row) * columns + Math.floor(column)];
    const drawn = showing().sprites.at(-1)?.sheet.name.endsWith("/pointers");
    canvas.style.cursor = drawn && under?.sheer && !under.shaded ? "none" : "";
  };
  canvas.addEventListener("pointerdown", (event) => event.button === 0 && report("DOWN", event));
  canvas.addEventListener("pointerup", (event) => event.button === 0 && report("UP", event));
  canvas.addEventListener("pointermove", (event) => {
    if (event.timeStamp - last >= POINTER_MILLIS)
      report(event.buttons & 1 ? "DRAG" : "MOVE", event);
  });
}

/**
 * @param {HTMLElement} opener the button that brings up a phone's keyboard
 * @param {HTMLInputElement} field
 * @param {(message: string) => boolean} send
 */
export function listenToTouch(opener, field, send) {
  for (const button of document.querySelectorAll("button")) {
    const code = codeOf(button.dataset.key ?? "");
    if (code === undefined) continue;
    button.addEventListener("pointerdown", () => send(`down ${code}`));
    button.addEventListener("pointerup", () => send(`up ${code}`));
    button.addEventListener("pointercancel", () => send(`up ${code}`));
  }

  // A phone's keyboard edits text and names no keys, so each edit is typed again. The field is
  // never left empty, because then Backspace would change nothing.
  const PADDING = " ".repeat(50);
  let typed = PADDING;
  opener.addEventListener("click", () => {
    field.value = typed = PADDING;
    field.focus();
  });
  field.addEventListener("input", () => {
    const [before, after] = [[...typed], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => send(`down ${NAMED.Backspace}`));
    after.slice(same).forEach((letter) => send(`down ${codeOf(letter)}`));
    typed = field.value;
  });
}
