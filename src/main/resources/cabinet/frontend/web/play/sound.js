// Plays the very samples that the desktop window does, fetching each sound when it is first heard.

import { SITE } from "../data/arcade.js";

const MUTED = `${SITE} muted`;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, Promise<AudioBuffer>>} */
const sounds = new Map();

/** A browser allows sound only after the player has pressed something. */
export function allowSound() {
  context ??= new AudioContext();
  void context.resume();
}

export const isMuted = () => localStorage.getItem(MUTED) === "true";

export const toggleSound = () => localStorage.setItem(MUTED, String(!isMuted()));

/** @param {number} number */
export async function play(number) {
  if (!context || isMuted()) return;
  if (!sounds.has(number)) sounds.set(number, load(number));
  try {
    const source = new AudioBufferSourceNode(context, { buffer: await sounds.get(number) });
    source.connect(context.destination);
    source.start();
  } catch {
    sounds.delete(number);
  }
}

/** @param {number} number */
async function load(number) {
  const bytes = await (await fetch(`sounds/${number}`)).arrayBuffer();
  const samples = Float32Array.from(new Int16Array(bytes, 4), (sample) => sample / 0x8000);
  const buffer = new AudioBuffer({
    length: samples.length,
    sampleRate: new DataView(bytes).getInt32(0, true),
  });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
