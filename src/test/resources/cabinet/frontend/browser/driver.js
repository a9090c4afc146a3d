// What EngineTest does in the page. Bytes travel as Base64.
const engine = await import("/engine.js");
const encode = (bytes) => new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length).toBase64();
const open = (text) => engine.open(new Int8Array(Uint8Array.fromBase64(text).buffer), true);
const fold = (hash, number) => (Math.imul(hash, 31) + number) | 0;

/** Plays by autopilot if there are no keys, and gives all that can be compared. */
function play(run, steps, keys) {
  let frames = 0;
  for (let i = 0; i < steps && run.status().status === "playing"; i++) {
    if (keys.length === 0) run.autopilot();
    else run[i % 4 === 3 ? "release" : "press"](keys[i % keys.length], 0);
    run.step();
    if (i % 20 === 0) frames = run.frame().reduce(fold, frames);
  }
  const { ticks, score } = run.status();
  return { ticks, score, hash: run.hashAt(ticks), frames, file: encode(run.file()) };
}

export const start = (game, seed, options, titleScreen, steps, keys) =>
  play(engine.start(game, seed, options, titleScreen).run, steps, keys);
export const restore = (file, steps) => play(open(file), steps, []);
export const openReplay = (file, tick) => open(file).hashAt(tick);
