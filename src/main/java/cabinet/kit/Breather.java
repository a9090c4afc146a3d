package cabinet.kit;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Pace;

/**
 * A moment in which play stands still under a banner: before a start, after a death, between
 * levels.
 */
public final class Breather {
  private int millisLeft = 1000;
  private String headline;
  private boolean first = true;

  /** The ready moment before a game, which the first key cuts short. */
  public Breather(String headline) {
    this.headline = headline;
  }

  /** A later pause. No key cuts it short, since keys may still be on their way from before it. */
  public void take(int millis, String newHeadline) {
    millisLeft = millis;
    headline = newHeadline;
    first = false;
  }

  public boolean isOn() {
    return millisLeft > 0;
  }

  /** Lets a tick pass, and says whether play stands still for it. */
  public boolean holds(Pace pace, boolean keyPressed) {
    if (first && keyPressed) {
      millisLeft = 0;
    }
    boolean on = isOn();
    millisLeft = Math.max(0, millisLeft - pace.millis());
    return on;
  }

  public void draw(Canvas field, int row, Colour accent) {
    if (isOn()) {
      Hud.banner(field, row, accent, headline);
    }
  }
}
