// Sprite sheets, each fetched once, when it is first drawn.

const RETRY_MILLIS = 2000;

/** @type {Map<string, ImageBitmap>} */
const images = new Map();
/** @type {Map<string, Set<() => void>>} Who is waiting for each sheet that is on its way. */
const waiting = new Map();

/**
 * @param {string} name
 * @param {() => void} onArrival called if the sheet is not here yet, once it is
 */
export function sheetNamed(name, onArrival) {
  if (!images.has(name) && !waiting.has(name)) {
    waiting.set(name, new Set());
    fetchSheet(name).catch(() => setTimeout(() => waiting.delete(name), RETRY_MILLIS));
  }
  waiting.get(name)?.add(onArrival);
  return images.get(name);
}

/** @param {string} name */
async function fetchSheet(name) {
  const bytes = await (await fetch(`sheets/${name}`)).arrayBuffer();
  const pixels = new ImageData(new Uint8ClampedArray(bytes, 4), new DataView(bytes).getInt32(0));
  images.set(name, await createImageBitmap(pixels));
  const listeners = waiting.get(name);
  waiting.delete(name);
  listeners?.forEach((listener) => listener());
}
