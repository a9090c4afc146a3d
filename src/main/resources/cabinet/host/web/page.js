// Connects the page's parts to the server, and connects again whenever the line drops.

import { listenToKeys, listenToPointer, listenToTouch } from "./controls.js";
import { Painter } from "./painter.js";
import { Picture } from "./picture.js";
import { allowSound, play } from "./sound.js";
import { narrator } from "./speech.js";

/** The server closes with these when the player has quit or has been turned away. */
const FINAL = [4000, 4001];
const LONGEST_WAIT_MILLIS = 5000;

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
const painter = new Painter(canvas, repaint);
const narrate = narrator(element("text"), element("news"));
let picture = new Picture();
/** @type {WebSocket | undefined} */
let socket;
let failures = 0;
let painting = false;

function repaint() {
  if (painting) return;
  painting = true;
  requestAnimationFrame(() => {
    painting = false;
    painter.paint(picture, element("stage"));
    narrate(picture);
  });
}

/** @param {string} message */
function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(message);
  return true;
}

async function connect() {
  element("again").hidden = true;
  // Asking for the page again renews the cookie, or brings a new one after a sign-out.
  const reply = await fetch(".", { method: "HEAD" }).catch(() => undefined);
  if (!reply?.ok) return parted(0, "");
  const fresh = new Picture();
  socket = new WebSocket(new URL("play", location.href.replace(/^http/, "ws")));
  socket.binaryType = "arraybuffer";
  socket.addEventListener("close", ({ code, reason }) => parted(code, reason));
  socket.addEventListener("message", ({ data }) => {
    if (picture !== fresh) {
      picture = fresh;
      failures = 0;
      element("curtain").hidden = true;
      canvas.focus();
    }
    picture.update(new Uint8Array(data)).forEach((sound) => void play(sound));
    repaint();
  });
}

/**
 * @param {number} code
 * @param {string} reason
 */
function parted(code, reason) {
  element("curtain").hidden = false;
  if (FINAL.includes(code)) {
    // What was on the screen may be private, and the next person at this computer somebody else.
    picture = new Picture();
    canvas.width = 0;
    narrate(picture);
    element("reason").textContent = reason;
    element("again").hidden = false;
    element("again").focus();
  } else {
    const hint = navigator.cookieEnabled ? reason : "Cabinet needs cookies.";
    element("reason").textContent = `Connecting again… ${hint}`;
    setTimeout(
      connect,
      Math.min(LONGEST_WAIT_MILLIS, 100 * 2 ** failures++) * (1 + Math.random() / 2),
    );
  }
}

listenToKeys(send);
listenToPointer(canvas, () => picture, send);
listenToTouch(element("keyboard"), /** @type {HTMLInputElement} */ (element("typing")), send);
addEventListener("keydown", allowSound);
addEventListener("pointerup", allowSound);
element("again").addEventListener("click", connect);
new ResizeObserver(repaint).observe(element("stage"));
void connect();
