package cabinet.frontend.browser;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Seated;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.api.Text;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.Machine;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Snapshot;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int8Array;

/** One game being played in a page. The page keeps the clock, and calls {@link #step}. */
public final class PageRun {
  private final Machine<Object, Object> machine;
  private final RunCodec<Object, Object> codec;
  private final AttachedView<Object, Object> view;
  private final Map<String, byte[]> parts;
  private @Nullable AutopilotDriver<Object> pilot;

  @SuppressWarnings("unchecked") // A machine is only ever given what came from itself.
  PageRun(Machine<?, ?> machine, Map<String, byte[]> parts) {
    this.machine = (Machine<Object, Object>) machine;
    view = this.machine.attach(0);
    this.parts = new TreeMap<>(parts);
    codec = new RunCodec<>(this.machine.installed(), parts);
  }

  /** A key went down. The codes are those of {@link Key}. */
  @JSExport
  public void press(int code) {
    view.feed(new Input.Press(new Key(code)));
  }

  @JSExport
  public void release(int code) {
    view.feed(new Input.Release(new Key(code)));
  }

  /** Lets the autopilot press a key before the coming tick, and says whether it did. */
  @JSExport
  public boolean autopilot() {
    if (pilot == null) {
      pilot = new AutopilotDriver<>(machine, 0, view);
    }
    return pilot.fly();
  }

  /** Plays one tick if there is one to play, and gives its move, or null if it had no commands. */
  @JSExport
  public @Nullable Int8Array step() {
    if (machine.status().isOver() || !machine.canStep()) {
      return null;
    }
    long tick = machine.ticks();
    List<Seated<Object>> commands = machine.step(_ -> {});
    return commands.isEmpty()
        ? null
        : Int8Array.copyFromJavaArray(codec.move(tick, commands).data());
  }

  /** {@code {tick, tickMillis, outcome, score}}. A turn-based game's ticks last 0 ms. */
  @JSExport
  public JSObject status() {
    Status status = machine.status();
    return statusOf(
        (int) machine.ticks(),
        machine.pace().millis(),
        Text.lower(status.outcome().name()),
        Long.toString(status.score()));
  }

  @JSExport
  public String hash() {
    return codec.hash(machine);
  }

  @JSExport
  public PageSnapshot snapshot() {
    Snapshot snapshot = codec.snapshot(machine);
    parts.putAll(codec.takeNewParts());
    JSMapLike<Int8Array> copies = JSObjects.create();
    parts.forEach((digest, part) -> copies.set(digest, Int8Array.copyFromJavaArray(part)));
    return snapshotOf(
        machine.installed().id(),
        (int) snapshot.tick(),
        snapshot.format(),
        snapshot.rules(),
        Int8Array.copyFromJavaArray(snapshot.data()),
        copies);
  }

  /** The picture on a screen of the given size, which may be able to show sprites. */
  @JSExport
  public JSObject frame(int rows, int columns, boolean pixels) {
    Frame frame = new Frame(new Size(rows, columns), pixels ? Look.PIXELS : Look.FULL);
    view.draw(frame.canvas());
    return PageFrames.of(frame);
  }

  @JSBody(
      params = {"tick", "tickMillis", "outcome", "score"},
      script = "return {tick: tick, tickMillis: tickMillis, outcome: outcome, score: score};")
  private static native JSObject statusOf(int tick, int tickMillis, String outcome, String score);

  @JSBody(
      params = {"game", "tick", "format", "rules", "data", "parts"},
      script =
          "return {game: game, tick: tick, format: format, rules: rules, data: data, parts: parts};")
  private static native PageSnapshot snapshotOf(
      String game, int tick, int format, int rules, Int8Array data, JSMapLike<Int8Array> parts);
}
