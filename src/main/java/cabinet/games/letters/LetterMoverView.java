package cabinet.games.letters;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.api.View;
import cabinet.kit.Field;
import java.util.Optional;

/** Draws the flying text, with a flame behind it for each thrust. */
final class LetterMoverView implements View<LetterMoverState, LetterMoverCommand> {
  private static final Style HULL = Style.of(Colour.CYAN).on(Colour.BLACK).bold().inverse();
  private static final Style TYPO = Style.of(Colour.RED).on(Colour.BLACK).bold();
  private static final Style FLAME = Style.of(Colour.ORANGE);
  private static final Style ROCK = Style.of(new Colour(180)).on(new Colour(94)).bold();

  @Override
  public Optional<LetterMoverCommand> interpret(LetterMoverState errand, Input input) {
    if (!(input instanceof Input.Press(Key key))) {
      return Optional.empty();
    }
    int typed = key.latin().code();
    if (typed >= ' ' && typed <= '~') {
      return Optional.of(new LetterMoverCommand.Type((char) typed));
    }
    if (key.equals(Key.BACKSPACE) || key.equals(Key.ENTER)) {
      return Optional.of(
          key.equals(Key.ENTER) ? new LetterMoverCommand.Finish() : new LetterMoverCommand.Erase());
    }
    return key.direction().map(LetterMoverCommand.Thrust::new);
  }

  @Override
  public void draw(LetterMoverState errand, Canvas canvas) {
    Canvas field = Field.of(canvas);
    for (int star = 1; star <= 30 && Field.showsDots(field); star++) {
      field.put(
          star * star * 5 % field.rows(), star * 43 % field.columns(), '·', Style.of(Colour.SLATE));
    }
    switch (errand) {
      case Delivery delivery -> drawDelivery(delivery, canvas, field);
      case FreeFlight free -> {
        Hud.statusLine(canvas, "LETTER MOVER: FREE FLIGHT", Colour.CYAN, speed(free.ship));
        drawFlames(free.ship, free.text.length(), field);
        wrapped(field, free.ship.row(), free.ship.column(), free.text, HULL);
        Field.hints(
            canvas,
            Hud.item("Type", "anything"),
            Hud.item("Arrows", "thrust"),
            Hud.item("Enter", "finish"));
      }
    }
  }

  private static void drawDelivery(Delivery delivery, Canvas canvas, Canvas field) {
    Hud.statusLine(
        canvas,
        "LETTER MOVER",
        Colour.CYAN,
        speed(delivery.ship),
        Hud.item("Level", delivery.level()),
        Hud.item("Time", Text.clock(delivery.millisLeft + 999L)),
        Hud.item("Score", delivery.score));
    drawDock(delivery, field);
    Flight ship = delivery.ship;
    drawFlames(ship, delivery.width(), field);
    for (int i = 0; i < delivery.word.length(); i++) {
      boolean built = i < delivery.typed.length();
      char letter = built ? delivery.typed.charAt(i) : i == delivery.typed.length() ? '_' : '·';
      wrapped(
          field,
          ship.row(),
          ship.column() + i,
          String.valueOf(letter),
          !built ? Style.of(Colour.CYAN).bold() : letter == delivery.word.charAt(i) ? HULL : TYPO);
    }
    delivery.rocks.forEach(rock ->
        wrapped(field, rock.row(), rock.column(), delivery.effects.beat(400) ? "%@" : "@%", ROCK));
    delivery.effects.draw(field);
    delivery.breather.draw(field, delivery.dock.row() < 11 ? 15 : 4, Colour.CYAN);
    Field.hints(
        canvas,
        Hud.item("Type", delivery.word),
        Hud.item("Arrows", "thrust"),
        Hud.item("Backspace", "correct"));
  }

  private static void drawDock(Delivery delivery, Canvas field) {
    boolean ready = delivery.typed.equals(delivery.word);
    Colour lights = !ready ? Colour.YELLOW : delivery.isSlow() ? Colour.LIME : Colour.RED;
    Canvas dock =
        field.area(
            delivery.dock.row() - 1,
            delivery.dock.column() - 1,
            new Size(3, delivery.word.length() + Delivery.SLACK + 2));
    dock.clear(Colour.CHARCOAL);
    dock.border(Style.of(lights));
    dock.centred(1, delivery.word, Style.of(ready ? Colour.GREY : Colour.WHITE).bold());
    dock.centred(
        2, !ready ? "type" : delivery.isSlow() ? "dock" : "slow!", Style.of(lights).bold());
  }

  private static void drawFlames(Flight ship, int width, Canvas field) {
    int across = Math.abs(ship.across);
    wrapped(
        field,
        ship.row(),
        ship.column() + (ship.across > 0 ? -across : width),
        "=".repeat(across),
        FLAME);
    for (int i = 1; i <= (Math.abs(ship.down) + 1) / 2; i++) {
      wrapped(
          field, ship.row() - i * Integer.signum(ship.down), ship.column() + width / 2, "!", FLAME);
    }
  }

  private static Hud.Item speed(Flight ship) {
    return Hud.item(
        "Speed",
        (ship.across < 0 ? "←" : "→")
            + Math.abs(ship.across)
            + " "
            + (ship.down < 0 ? "↑" : "↓")
            + Math.abs(ship.down));
  }

  /** Text that runs off one edge comes back in at the other. */
  private static void wrapped(Canvas field, int row, int column, String text, Style style) {
    for (int i = 0; i < text.length(); i++) {
      field.put(
          Math.floorMod(row, field.rows()),
          Math.floorMod(column + i, field.columns()),
          text.charAt(i),
          style);
    }
  }
}
