package cabinet.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Timings of one thing, in milliseconds. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  static double millisSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e6;
  }

  synchronized boolean isEmpty() {
    return values.isEmpty();
  }

  synchronized void add(double value) {
    values.add(value);
  }

  synchronized double percentile(double share) {
    return values.stream().sorted().toList().get((int) Math.ceil(share * values.size()) - 1);
  }

  void print(String name) {
    System.out.printf(
        Locale.ROOT,
        "%-58s median %7.2f   p99 %7.2f   ms (n=%d)%n",
        name,
        percentile(0.5),
        percentile(0.99),
        values.size());
  }
}
