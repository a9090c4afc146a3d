package cabinet.bench;

import cabinet.api.Key;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Many bots pressing three keys a second each, and what the host spends on them meanwhile. */
final class Crowd {
  private static final int KEY_MILLIS = 333;

  /** For each player: thousandths of a core, MiB beyond the idle host's, and bytes a second. */
  record Cost(double millicores, double mebibytes, double bytes) {
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "%.2f millicores, %.2f MiB and %.0f B/s a player",
          millicores,
          mebibytes,
          bytes);
    }
  }

  private record Member(Bot bot, List<Key> keys, boolean timed) {}

  private final List<Member> members = new ArrayList<>();
  private Samples latency = new Samples();
  private int round;

  /** Adds a bot that presses these keys in turn. A timed one's screen changes only on a key. */
  void add(Bot bot, List<Key> keys, boolean timed) {
    members.add(new Member(bot, keys, timed));
  }

  Samples latency() {
    return latency;
  }

  Cost play(ProcessHandle host, Usage idle, int seconds) throws IOException, InterruptedException {
    Samples samples = new Samples();
    Usage before = Usage.of(host);
    long bytes = -bytes();
    long began = System.nanoTime();
    for (int first = round; Samples.millisSince(began) < 1000 * seconds; round++) {
      for (int i = 0; i < members.size(); i++) {
        double early =
            KEY_MILLIS * (round - first + (double) i / members.size()) - Samples.millisSince(began);
        if (early >= 2) {
          Thread.sleep((long) early);
        }
        Member member = members.get(i);
        Key key = member.keys().get(round % member.keys().size());
        if (member.timed()) {
          member.bot().pressAndTime(key, samples::add);
        } else {
          member.bot().press(key);
        }
      }
    }
    double millis = Samples.millisSince(began);
    Usage after = Usage.of(host);
    latency = samples;
    return new Cost(
        1000 * (after.cpuMillis() - before.cpuMillis()) / millis / members.size(),
        (after.mebibytes() - idle.mebibytes()) / members.size(),
        1000 * (bytes + bytes()) / millis / members.size());
  }

  private long bytes() {
    return members.stream().mapToLong(member -> member.bot().bytes.get()).sum();
  }
}
