package cabinet.frontend.browser;

import static java.util.Objects.requireNonNull;

import cabinet.api.Action;
import cabinet.api.Device;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Status;
import cabinet.api.Text;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.Batch;
import cabinet.engine.recording.MemoryRecording;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.Tally;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * One game in a page, with its whole recording. The page keeps the clock, and calls {@link #step}.
 * While it is being reviewed, it shows a moment of its past instead.
 */
public final class PageRun {
  private final InstalledGame<Object, Object> game;
  private final PageScreen screen = new PageScreen();
  private Recorder<Object, Object> recorder;
  private AttachedView<Object, Object> view;
  private Tally tally;
  private @Nullable Playback<Object, Object> review;
  private @Nullable AutopilotDriver<Object> pilot;

  @SuppressWarnings("unchecked") // A game is only ever given what came from itself.
  PageRun(Replay<?, ?> replay, Ranking ranking) {
    game = (InstalledGame<Object, Object>) replay.installed();
    sitDown(new Playback<>((Replay<Object, Object>) replay, replay.ticks()), ranking);
  }

  /** Says whether there is no keyboard, so that hints are true. */
  @JSExport
  public void useTouch(boolean touch) {
    screen.use(touch ? Device.TOUCH : Device.BROWSER);
  }

  /**
   * A key went down. The code is that of {@link Key}; the place is what a US keyboard has there.
   */
  @JSExport
  public void press(int code, int place) {
    view.on(screen.device()).feed(new Input.Press(keyOf(code, place)));
  }

  @JSExport
  public void release(int code, int place) {
    view.feed(new Input.Release(keyOf(code, place)));
  }

  /** The mouse or a finger, in cells. The action is one of {@link Input.Pointer.Action}. */
  @JSExport
  public void point(String action, double row, double column) {
    view.feed(new Input.Pointer(Input.Pointer.Action.valueOf(action), row, column));
  }

  @JSExport
  public void letGo() {
    view.letGo();
  }

  /** The names of the actions that are on offer just now, with spaces between. */
  @JSExport
  public String actions() {
    return String.join(" ", view.actions().stream().map(Action::name).toList());
  }

  /** Lets the autopilot press a key before the coming tick. */
  @JSExport
  public void autopilot() {
    if (pilot == null) {
      pilot = new AutopilotDriver<>(machine(), 0, machine().attach(0));
    }
    pilot.fly();
  }

  /** Plays one tick if there is one to play. Says whether the game has asked to be left. */
  @JSExport
  public boolean step() {
    List<Event> events = new ArrayList<>();
    if (!machine().status().isOver() && machine().canStep()) {
      advance(events::add);
    }
    events.forEach(screen::hear);
    return events.stream().anyMatch(Event.Leave.class::isInstance);
  }

  /** What has changed in the picture, as {@code picture.js} reads it. */
  @JSExport
  public Int8Array frame() {
    return Int8Array.copyFromJavaArray(screen.changes(review == null ? view : review.view()));
  }

  /** The whole picture, for a list of saves. */
  @JSExport
  public Int8Array preview() {
    PageScreen still = new PageScreen();
    still.use(Device.TOUCH);
    return Int8Array.copyFromJavaArray(still.changes(view));
  }

  @JSExport
  public JSObject status() {
    Status status = machine().status();
    return statusOf(
        game.id(),
        (int) tally.ticks(),
        machine().pace().millis(),
        (double) tally.playedMillis(),
        (double) tally.score(),
        Text.lower(tally.outcome().name()),
        status.remark(),
        tally.ranking() == Ranking.RANKED ? "" : tally.ranking().word());
  }

  /**
   * From now on the game is unranked, for the given {@link Ranking}, unless it has a reason
   * already.
   */
  @JSExport
  public void unrank(String reason) {
    tally = tally.unranked(Ranking.valueOf(reason));
  }

  /** The hash of the state after so many ticks, or nothing if the game has not got there. */
  @JSExport
  public String hashAt(int tick) {
    return tick > tally.ticks()
        ? ""
        : recorder
            .codec()
            .hash(tick == tally.ticks() ? machine() : new Playback<>(replay(), tick).machine());
  }

  /** The play from a tick on, or as much of it as one {@link Batch} takes. */
  @JSExport
  public JSObject batch(int from, boolean resting) {
    Batch batch = Batch.of(recorder.soFar(), from, tally.ticks(), resting);
    return batchOf((int) batch.to(), Int8Array.copyFromJavaArray(batch.toBytes()));
  }

  /** The batch that winds a run back from one tick to another. */
  @JSExport
  public Int8Array cut(int from, int to) {
    return Int8Array.copyFromJavaArray(Batch.cut(from, to).toBytes());
  }

  /** Plays a batch from the journal, unless the file that it follows has it already. */
  @JSExport
  public void apply(Int8Array bytes) {
    Batch batch = Batch.read(ByteBuffer.wrap(bytes.copyToJavaArray()));
    if (batch.from() == tally.ticks()) {
      batch.playOn(machine(), recorder.codec(), () -> advance(_ -> {}));
    }
  }

  /** The game as a replay file. */
  @JSExport
  public Int8Array file() throws IOException {
    recorder.snap();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ReplayFile.write(replay(), file);
    return Int8Array.copyFromJavaArray(file.toByteArray());
  }

  /** Shows a moment of the past, and gives the tick that it could reach. */
  @JSExport
  public int seek(int tick) {
    if (review == null) {
      review = new Playback<>(replay(), tick);
    } else {
      review.seek(tick);
    }
    return (int) review.position();
  }

  /** Moves the review on by a tick, and gives the tick that it has reached. */
  @JSExport
  public int roll(boolean aloud) {
    Playback<Object, Object> playback = requireNonNull(review);
    playback.advance(aloud ? screen::hear : _ -> {});
    return (int) playback.position();
  }

  @JSExport
  public void endReview() {
    review = null;
  }

  /**
   * Plays on from the moment under review, for the given {@link Ranking}. All after it is
   * forgotten.
   */
  @JSExport
  public void playOn(String reason) {
    sitDown(requireNonNull(review), Ranking.valueOf(reason));
  }

  private void sitDown(Playback<Object, Object> moment, Ranking ranking) {
    Machine<Object, Object> machine = moment.release();
    recorder =
        new Recorder<>(
            machine,
            moment.codec(),
            MemoryRecording.copyOf(moment.replay().recording(), machine.ticks()));
    recorder.snap();
    view = machine.attach(0);
    tally = Tally.of(machine, moment.playedMillis(), ranking);
    review = null;
    pilot = null;
  }

  private void advance(Consumer<Event> events) {
    long millis = game.game().isUnderWay(machine().state()) ? machine().pace().millis() : 0;
    recorder.step(events);
    tally = Tally.of(machine(), tally.playedMillis() + millis, tally.ranking());
  }

  private Replay<Object, Object> replay() {
    return new Replay<>(game, recorder.soFar(), tally);
  }

  private Machine<Object, Object> machine() {
    return recorder.machine();
  }

  private static Key keyOf(int code, int place) {
    return code < 0 ? new Key(code) : Key.typing(code, place);
  }

  @JSBody(
      params = {"game", "ticks", "tickMillis", "millis", "score", "status", "remark", "unranked"},
      script =
          "return {game: game, ticks: ticks, tickMillis: tickMillis, millis: millis, score: score, status: status, remark: remark, unranked: unranked};")
  private static native JSObject statusOf(
      String game,
      int ticks,
      int tickMillis,
      double millis,
      double score,
      String status,
      String remark,
      String unranked);

  @JSBody(
      params = {"to", "bytes"},
      script = "return {to: to, bytes: bytes};")
  private static native JSObject batchOf(int to, Int8Array bytes);
}
