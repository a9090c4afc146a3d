package cabinet.kit;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Pace;
import cabinet.api.Style;
import cabinet.api.View;
import java.util.ArrayList;
import java.util.List;

/** A view's explosions, rising scores and animation clock. None of it is part of a state. */
public final class Effects {
  /** No effect lasts longer, so this serves as a view's {@link View#memoryMillis}. */
  public static final int LONGEST_MILLIS = 700;

  private static final int BURST_MILLIS = 350;
  private static final int LABEL_MILLIS = LONGEST_MILLIS;

  /** The eight ways that sparks fly, as rows and columns in quarters of their reach. */
  private static final int[][] SPARKS = {
    {-4, 0}, {-3, 3}, {0, 4}, {3, 3}, {4, 0}, {3, -3}, {0, -4}, {-3, -3}
  };

  /** A burst of sparks that reach so far or, with no reach, a label. */
  private record Effect(Cell dot, Colour colour, int reach, String label, long born) {}

  private final List<Effect> effects = new ArrayList<>();
  private final Pace pace;
  private long now;

  public Effects(Pace pace) {
    this.pace = pace;
  }

  public void burst(Cell dot, int reach, Colour colour) {
    effects.add(new Effect(dot, colour, reach, "", now));
  }

  public void label(Cell dot, String text, Colour colour) {
    effects.add(new Effect(dot, colour, 0, text, now));
  }

  /** Sets the clock. Call it before adding a tick's effects. */
  public void advanceTo(long ticks) {
    now = ticks * pace.millis();
    if (!effects.isEmpty()) {
      effects.removeIf(
          effect -> now - effect.born() >= (effect.reach() > 0 ? BURST_MILLIS : LABEL_MILLIS));
    }
  }

  /** Flips every so many milliseconds of play, for whatever flaps, blinks or chomps. */
  public boolean blink(int millis) {
    return now / millis % 2 == 0;
  }

  public void draw(Canvas field) {
    for (Effect effect : effects) {
      int age = (int) (now - effect.born());
      if (effect.reach() > 0) {
        drawBurst(field, effect, age);
      } else {
        int row = Math.max(0, effect.dot().row() / 2 - 1 - 2 * age / LABEL_MILLIS);
        int column =
            Math.clamp(
                effect.dot().column() - effect.label().length() / 2,
                0,
                field.columns() - effect.label().length());
        field.text(row, column, effect.label(), Style.of(effect.colour()).on(Colour.BLACK).bold());
      }
    }
  }

  private static void drawBurst(Canvas field, Effect burst, int age) {
    int radius = 1 + burst.reach() * age / BURST_MILLIS;
    Colour colour = age < BURST_MILLIS / 4 ? Colour.WHITE : burst.colour();
    for (int[] spark : SPARKS) {
      int y = burst.dot().row() + (spark[0] * radius + Integer.signum(spark[0])) / 4;
      int x = burst.dot().column() + (spark[1] * radius + Integer.signum(spark[1])) / 4;
      if (Field.showsDots(field)) {
        field.dot(y, x, colour);
      } else {
        field.put(Math.floorDiv(y, 2), x, age < BURST_MILLIS / 2 ? '*' : '.', Style.of(colour));
      }
    }
  }
}
