package cabinet.games.calcula.tutor;

/**
 * Levitt's staircase: three right in a row go up a rung, and one miss goes down. That settles where
 * about four answers in five are right. Until the first miss, each right answer goes up.
 */
final class AdaptiveStaircase {
  private static final int RUN_TO_CLIMB = 3;

  int rung;

  /** Whether the latest answer was a miss with no rung left to go down to. */
  boolean floored;

  private int run;
  private boolean placed;

  AdaptiveStaircase(int rung) {
    this.rung = rung;
  }

  AdaptiveStaircase copy() {
    AdaptiveStaircase copy = new AdaptiveStaircase(rung);
    copy.floored = floored;
    copy.run = run;
    copy.placed = placed;
    return copy;
  }

  /** Moves on from the rung that a question came from, and says whether that was upwards. */
  boolean take(int from, boolean right) {
    run = !right ? 0 : from == rung ? run + 1 : 1;
    placed |= !right;
    floored = !right && from == 0;
    boolean climbs = right && (!placed || run >= RUN_TO_CLIMB);
    rung = climbs ? from + 1 : right ? from : Math.max(0, from - 1);
    run = climbs ? 0 : run;
    return climbs;
  }
}
