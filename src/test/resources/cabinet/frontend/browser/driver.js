// What EngineTest does in the page. Bytes travel as Base64.
const engine = await import("/engine.js");
const encode = (bytes) => new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length).toBase64();
const decode = (text) => new Int8Array(Uint8Array.fromBase64(text).buffer);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const convert = (saved, change) => ({
  ...saved,
  data: change(saved.data),
  parts: mapValues(saved.parts, change),
});
const fold = (hash, number) => (Math.imul(hash, 31) + number) | 0;

/** Plays by autopilot if there are no keys, and gives all that can be compared. */
function play(run, ticks, keys) {
  const moves = [];
  let frames = 0;
  for (let i = 0; i < ticks && run.status().outcome === "playing"; i++) {
    if (keys.length === 0) run.autopilot();
    else run[i % 4 === 3 ? "release" : "press"](keys[i % keys.length]);
    const move = run.step();
    if (move) moves.push(encode(move));
    if (i % 20 === 0) {
      const frame = run.frame(30, 80, i % 40 === 0);
      frames = frame.cells.reduce(fold, frames);
      frames = frame.sprites.flatMap((each) => [each.picture, each.x, each.y]).reduce(fold, frames);
    }
  }
  const { tick, score } = run.status();
  return { tick, score, hash: run.hash(), frames, moves, saved: convert(run.snapshot(), encode) };
}

export const games = engine.games;
export const start = (game, seed, options, titleScreen, ticks, keys) =>
  play(engine.start(game, seed, options, titleScreen), ticks, keys);
export const restore = (saved, ticks) => play(engine.restore(convert(saved, decode)), ticks, []);
export const openReplay = (file, tick) => engine.openReplay(decode(file), tick).hash();
