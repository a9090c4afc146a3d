package cabinet.host;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.cli.Games;
import cabinet.engine.AttachedView;
import cabinet.engine.Machine;
import cabinet.engine.recording.Batch;
import cabinet.engine.recording.MemoryRecording;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Plays a game as the page's engine does, and has the host follow it. */
public final class PagePlayer<S, C> implements WebSocket.Listener, AutoCloseable {
  public final long pid;
  public final Machine<S, C> machine;
  public final AtomicLong bytes = new AtomicLong();

  private final Recorder<S, C> recorder;
  private final AttachedView<S, C> view;
  private final BlockingQueue<String> reports = new LinkedBlockingQueue<>();
  private final WebSocket socket;
  private long sent;

  private PagePlayer(ApiClient api, long pid, Replay<S, C> replay) {
    this.pid = pid;
    Playback<S, C> end = new Playback<>(replay, replay.ticks());
    machine = end.release();
    recorder =
        new Recorder<>(
            machine, end.codec(), MemoryRecording.copyOf(replay.recording(), machine.ticks()));
    view = machine.attach(0);
    sent = machine.ticks();
    socket = api.open("follow?run=" + pid + "&player=" + api.player, api.origin(), this);
    assertThat(report()).contains(end.codec().hash(machine));
  }

  public static PagePlayer<?, ?> start(ApiClient api, String game) throws IOException {
    return resume(api, api.json("POST runs", Map.of("game", game)).get("id").asLong());
  }

  public static PagePlayer<?, ?> resume(ApiClient api, long pid) throws IOException {
    byte[] file = api.bytes("POST runs/" + pid + "/sitting", new byte[0]);
    return new PagePlayer<>(
        api, pid, ReplayFile.read(new ByteArrayInputStream(file), Games.CATALOGUE));
  }

  public PagePlayer<S, C> press(Key key) {
    view.feed(key.press());
    return this;
  }

  /** Plays so many ticks, or until the game is over. */
  public PagePlayer<S, C> play(int ticks) {
    for (int i = 0; i < ticks && !machine.status().isOver(); i++) {
      recorder.step(_ -> {});
    }
    return this;
  }

  /** Sends what has been played since the last batch, and gives the host's answer. */
  public String send(boolean resting) {
    Batch batch = Batch.of(recorder.soFar(), sent, machine.ticks(), resting);
    sent = batch.to();
    return send(batch.toBytes());
  }

  public String send(byte[] message) {
    bytes.addAndGet(message.length);
    socket.sendBinary(ByteBuffer.wrap(message), true).join();
    return report();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    bytes.addAndGet(text.length());
    reports.add(text.toString());
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    reports.add(status + " " + reason);
    return null;
  }

  @Override
  public void close() {
    socket.abort();
  }

  private String report() {
    try {
      return requireNonNull(reports.poll(1, TimeUnit.MINUTES), "the host's answer");
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
