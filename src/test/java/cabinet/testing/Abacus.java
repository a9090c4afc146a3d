package cabinet.testing;

import cabinet.api.Canvas;
import cabinet.api.Description;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.engine.InstalledGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A game for testing the console and the kernel. A digit adds to the score, {@code w} wins, and
 * {@code f} and {@code g} make its rules and its view throw.
 */
public class Abacus implements Game<Abacus.Beads, Abacus.Push> {
  public static final class Beads {
    public long total;
    public long ticks;
    public long luck;
    boolean won;
    boolean undrawable;
    public final Dice dice;

    Beads(Dice dice) {
      this.dice = dice;
    }
  }

  public record Push(int key) {}

  private final Description description;

  public Abacus(Pace pace, int format, int rules) {
    String id = pace.isRealTime() ? "abacus" : "slate";
    description =
        new Description(
            id,
            pace.isRealTime() ? "Abacus" : "Slate",
            "Adds digits.",
            List.of(new Description.Control("0-9", "add")),
            List.of(Difficulty.OPTION),
            pace,
            format,
            rules);
  }

  /** Ticks ten times a second. */
  public static InstalledGame<Beads, Push> realTime() {
    return InstalledGame.of(new Abacus(Pace.every(100), 1, 1));
  }

  public static InstalledGame<Beads, Push> turnBased() {
    return InstalledGame.of(new Abacus(Pace.TURN_BASED, 1, 1));
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public Beads start(Setup setup) {
    return new Beads(setup.dice());
  }

  @Override
  public void step(Beads beads, List<Push> pushes, Consumer<Event> events) {
    beads.ticks++;
    beads.luck = beads.dice.nextLong();
    for (Push push : pushes) {
      beads.total += Math.max(0, Character.digit(push.key(), 10));
      beads.won |= push.key() == 'w';
      beads.undrawable |= push.key() == 'g';
      if (push.key() == 'f') {
        beads.total = -1;
        throw new IllegalStateException("a bead fell off");
      }
    }
  }

  @Override
  public Status status(Beads beads) {
    return beads.won ? Status.won(beads.total, "All counted.") : Status.playing(beads.total);
  }

  @Override
  public View<Beads, Push> view() {
    return new View<>() {
      @Override
      public Optional<Push> interpret(Beads beads, Input input) {
        return input instanceof Input.Press(Key key) && key.isPrintable()
            ? Optional.of(new Push(key.code()))
            : Optional.empty();
      }

      @Override
      public void draw(Beads beads, Canvas canvas) {
        if (beads.undrawable) {
          throw new IllegalStateException("out of chalk");
        }
        canvas.text(10, 2, "total " + beads.total + ", tick " + beads.ticks + ".", Style.PLAIN);
      }
    };
  }
}
