package cabinet.bench;

import cabinet.api.Key;
import cabinet.host.ApiClient;
import cabinet.host.PagePlayer;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Players whose pages run their games: each presses three keys a second, and sends a batch every
 * four.
 */
final class PageCrowd implements AutoCloseable {
  private static final int KEY_MILLIS = 333;
  private static final int KEYS_A_BATCH = 12;

  private final List<Thread> players = new ArrayList<>();
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicLong games = new AtomicLong();
  private final AtomicLong failures = new AtomicLong();
  private final AtomicLong slowest = new AtomicLong();
  private volatile boolean over;

  void add(URI host, String game, List<Key> keys) {
    ApiClient api = new ApiClient(host, "").join();
    players.add(
        Thread.ofVirtual()
            .start(() -> {
              while (!over) {
                try (PagePlayer<?, ?> page = PagePlayer.start(api, game)) {
                  games.incrementAndGet();
                  play(page, keys);
                } catch (IOException | RuntimeException | AssertionError failure) {
                  failures.incrementAndGet();
                  LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
                }
              }
            }));
  }

  Crowd.Cost measure(ProcessHandle host, Usage idle, int seconds)
      throws IOException, InterruptedException {
    Stream.of(bytes, games, failures, slowest).forEach(count -> count.set(0));
    Usage before = Usage.of(host);
    Thread.sleep(Duration.ofSeconds(seconds));
    Usage after = Usage.of(host);
    double playerSeconds = (double) seconds * players.size();
    return new Crowd.Cost(
        (after.cpuMillis() - before.cpuMillis()) / playerSeconds,
        (after.mebibytes() - idle.mebibytes()) / players.size(),
        bytes.get() / playerSeconds);
  }

  String doings() {
    return games + " games begun, " + failures + " failures, slowest answer " + slowest + " ms";
  }

  @Override
  public void close() {
    over = true;
  }

  private void play(PagePlayer<?, ?> page, List<Key> keys) throws IOException {
    long began = System.nanoTime();
    int tickMillis = page.machine.pace().millis();
    for (int key = 0; !over && !page.machine.status().isOver(); ) {
      do {
        page.press(keys.get(key++ % keys.size()))
            .play((int) ((long) key * KEY_MILLIS / tickMillis - page.machine.ticks()));
      } while (key % KEYS_A_BATCH != 0);
      LockSupport.parkNanos(
          began + TimeUnit.MILLISECONDS.toNanos((long) key * KEY_MILLIS) - System.nanoTime());
      long asked = System.nanoTime();
      String answer = page.send(false);
      if (!answer.contains("\"hasDiverged\":false")) {
        throw new IOException(answer);
      }
      slowest.accumulateAndGet((long) Samples.millisSince(asked), Math::max);
      bytes.addAndGet(page.bytes.getAndSet(0));
    }
  }
}
