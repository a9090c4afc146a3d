package cabinet.bench;

import cabinet.api.Key;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** One simulated player's connection. It counts what it is sent, and times a key when asked to. */
abstract class Bot {
  final AtomicLong bytes = new AtomicLong();
  private volatile long pressedAt;
  private volatile Consumer<Double> latency = _ -> {};

  abstract void press(Key key) throws IOException;

  /** Presses a key that is sure to change the screen, and reports the milliseconds until it has. */
  void pressAndTime(Key key, Consumer<Double> report) throws IOException {
    if (pressedAt == 0) {
      latency = report;
      pressedAt = System.nanoTime();
      press(key);
    }
  }

  void received(int count) {
    bytes.addAndGet(count);
    if (pressedAt != 0) {
      latency.accept(Samples.millisSince(pressedAt));
      pressedAt = 0;
    }
  }

  /** What a terminal sends for a key. */
  static String typed(Key key) {
    return key.code() >= 0
        ? Character.toString(key.code())
        : "\033O" + "ACBD".charAt(-key.code() - 1);
  }
}
