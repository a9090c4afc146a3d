package cabinet.api;

/** How often a game steps: every so many milliseconds, or, at zero, once for each command. */
public record Pace(int millis) {
  public static final Pace TURN_BASED = new Pace(0);

  public static Pace every(int millis) {
    return new Pace(millis);
  }

  public boolean isRealTime() {
    return millis > 0;
  }

  /** The fewest ticks that last as long as the given time. */
  public int ticksIn(int duration) {
    return Math.ceilDiv(duration, millis);
  }
}
