package cabinet.kit;

import cabinet.api.Pace;

/** Turns a speed into whole steps, carrying the remainder from tick to tick. */
public final class Stride {
  private static final int STEP = 100_000;

  private int carried;

  /** Whether a step falls due in this tick, at a speed in hundredths of a step a second. */
  public boolean isDue(Pace pace, int speed) {
    carried += Math.min(STEP, speed * pace.millis());
    boolean due = carried >= STEP;
    carried %= STEP;
    return due;
  }
}
