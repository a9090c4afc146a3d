// Talks to the host.

import { Refusal, Unreachable } from "./refusal.js";

/** A network that has been cut says nothing, so silence for this long counts as being offline. */
const PATIENCE_MILLIS = 3000;
const LONG_PATIENCE_MILLIS = 120_000;
const GATEWAY_FAILURES = [502, 504];

/** The cookie is not that of the player whom the page took itself for. */
export class WrongPlayer extends Refusal {}

/**
 * @param {string} line a method and a path
 * @param {number | undefined} player
 * @param {object} [body] bytes, or anything else as JSON
 * @returns {Promise<any>} likewise
 */
export async function request(line, player, body) {
  const [method, path] = line.split(" ");
  const isUpload = body instanceof Int8Array;
  const patience = new AbortController();
  const timer = setTimeout(
    () => patience.abort(),
    isUpload || path === "account/export" ? LONG_PATIENCE_MILLIS : PATIENCE_MILLIS,
  );
  let response, answer;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers: { "Cabinet-Player": String(player) },
      body: isUpload ? /** @type {Int8Array<ArrayBuffer>} */ (body) : JSON.stringify(body),
      signal: patience.signal,
    });
    clearTimeout(timer);
    answer =
      response.headers.get("Content-Type") === "application/octet-stream"
        ? new Int8Array(await response.arrayBuffer())
        : await response.json();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return answer;
  if (GATEWAY_FAILURES.includes(response.status)) throw new Unreachable();
  throw response.status === 401 ? new WrongPlayer(answer.message) : new Refusal(answer.message);
}

/** @param {string} path with its query */
export function openSocket(path) {
  const socket = new WebSocket(new URL(path, location.href.replace(/^http/, "ws")));
  socket.binaryType = "arraybuffer";
  return socket;
}

/** The codes with which the host closes a socket for good. */
export const QUIT = 4000;
export const REFUSED = 4001;

/** A class that was cut off together does not come back all at once. */
export const retryMillis = (/** @type {number} */ failures) =>
  Math.min(4000, 200 * 2 ** failures) * (1 + Math.random() / 2);
