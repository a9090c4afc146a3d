package cabinet.engine.recording;

import cabinet.api.Refusal;
import java.util.List;

/**
 * Counts the work of playing a replay again, and refuses one that needs too much. A tick counts as
 * many units as the state has bytes, so the verdict is the same on every machine.
 */
final class WorkLimit {
  /**
   * A file's 64 MiB of honestly spaced snapshots stand for at most 65 billion units, which is
   * Escape! with 10,000 enemies on its largest board.
   */
  static final long MOST_UNITS = 100_000_000_000L;

  /** A turn has no frame to fit in, so it may do far more than a tick. */
  private static final int TICKS_IN_A_TURN = 100;

  private final boolean realTime;
  private double done;

  /** Refuses at once if the replay's own snapshots show that it needs too much. */
  WorkLimit(Replay<?, ?> replay) {
    realTime = replay.installed().description().pace().isRealTime();
    List<Snapshot> snapshots = replay.recording().snapshots(replay.ticks());
    double total = 0;
    for (int i = 0; i < snapshots.size(); i++) {
      long until = i + 1 < snapshots.size() ? snapshots.get(i + 1).tick() : replay.ticks();
      total += units(sizeOf(snapshots.get(i)), until - snapshots.get(i).tick());
    }
    requireWithinLimit(total);
  }

  static int sizeOf(Snapshot snapshot) {
    return Bytes.unpack(snapshot.data()).length;
  }

  /** Refuses if so many more ticks of a state of this size would be too much. */
  void foresee(int stateSize, long ticks) {
    requireWithinLimit(done + units(stateSize, ticks));
  }

  /** Counts a tick that is about to be played. In a turn-based game each command is a turn. */
  void count(int stateSize, int commands) {
    done += units(stateSize, realTime ? 1 : Math.max(1, commands));
    requireWithinLimit(done);
  }

  private double units(int stateSize, long ticks) {
    return (double) stateSize * ticks * (realTime ? 1 : TICKS_IN_A_TURN);
  }

  private static void requireWithinLimit(double units) {
    if (units > MOST_UNITS) {
      throw new Excess();
    }
  }

  static final class Excess extends Refusal {
    private Excess() {
      super(
          "This replay would take too long to verify. The limit is 100 billion for its ticks times"
              + " the bytes of its game's state.");
    }
  }
}
