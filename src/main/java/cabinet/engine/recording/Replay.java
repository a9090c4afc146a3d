package cabinet.engine.recording;

import cabinet.api.Pace;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.engine.InstalledGame;

/**
 * A run as something to watch, wherever it is kept: its game, its recording and how it came out.
 */
public record Replay<S, C>(InstalledGame<S, C> installed, Recording recording, Tally tally) {
  /** A turn is shown for this long. */
  private static final int TURN_MILLIS = 500;

  public long ticks() {
    return tally.ticks();
  }

  /** How long each tick lasts at normal speed. */
  public int tickMillis() {
    return tickMillis(installed.description().pace());
  }

  static int tickMillis(Pace pace) {
    return pace.isRealTime() ? pace.millis() : TURN_MILLIS;
  }

  /** The time that had been played at a tick. For turns it is a fair share of the whole. */
  public long playedMillisAt(long tick) {
    return tick == 0 ? 0 : Math.round((double) tally.playedMillis() * tick / ticks());
  }

  /** Whether all of it was played under today's rules, so that its commands can be played again. */
  public boolean hasCurrentRules() {
    return recording.snapshotUpTo(recording.firstTick()).stream()
        .allMatch(first -> first.rules() == installed.description().rules());
  }

  /** Refuses a replay that does not go back to its first tick, which nothing could bear out. */
  public void requireStart() {
    if (recording.firstTick() > 0) {
      throw new Refusal("The start of this replay is lost, so it can only be watched.");
    }
  }

  public Setup setup() {
    return setupOf(recording);
  }

  public static Setup setupOf(Recording recording) {
    byte[] stored = recording.setup();
    try {
      return RunCodec.decodeSetup(stored);
    } catch (RuntimeException damage) {
      throw new Refusal("The record of how this game began is damaged.", damage);
    }
  }
}
