package cabinet.kit;

import cabinet.api.Pace;

/** A moment in which play stands still: before a start, after a death, between levels. */
public final class Intermission {
  private int millisLeft = 1000;

  /** The one before a game begins, which the first command cuts short. */
  private boolean first = true;

  /** A later one. Nothing cuts it short, since keys may still be on their way from before it. */
  public void start(int millis) {
    millisLeft = millis;
    first = false;
  }

  public boolean isOn() {
    return millisLeft > 0;
  }

  /** Lets a tick pass, and says whether play stands still for it. */
  public boolean holds(Pace pace, boolean anyCommand) {
    if (first && anyCommand) {
      millisLeft = 0;
    }
    boolean on = isOn();
    millisLeft = Math.max(0, millisLeft - pace.millis());
    return on;
  }
}
