package cabinet.games.letters;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Event;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Legend;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.api.View;
import cabinet.kit.Effects;
import cabinet.kit.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the flying text, with a flame behind it for each thrust. */
final class LetterMoverView implements View<LetterMoverState, LetterMoverCommand> {
  private static final Style HULL = Style.of(Colour.CYAN).on(Colour.BLACK).bold().inverse();
  private static final Style TYPO = Style.of(Colour.RED).on(Colour.BLACK).bold();
  private static final Style FLAME = Style.of(Colour.ORANGE);
  private static final Style ROCK = Style.of(new Colour(180)).on(new Colour(94)).bold();

  private final Effects effects = new Effects(LetterMover.PACE);

  @Override
  public boolean offers(LetterMoverState state, Action action) {
    return state instanceof FreeFlight || !action.equals(LetterMoverActions.FINISH);
  }

  @Override
  public Optional<LetterMoverCommand> act(LetterMoverState state, Action action) {
    if (action.equals(LetterMoverActions.ERASE)) {
      return Optional.of(new LetterMoverCommand.Erase());
    }
    if (action.equals(LetterMoverActions.FINISH)) {
      return Optional.of(new LetterMoverCommand.Finish());
    }
    int letter = LetterMoverActions.LETTERS.indexOf(action);
    return letter >= 0
        ? Optional.of(new LetterMoverCommand.Type((char) ('a' + letter)))
        : action.direction().map(LetterMoverCommand.Thrust::new);
  }

  @Override
  public Optional<LetterMoverCommand> interpret(LetterMoverState state, Input input) {
    int typed = input instanceof Input.Press(Key key) ? key.latin().code() : 0;
    return typed >= ' ' && typed <= '~'
        ? Optional.of(new LetterMoverCommand.Type((char) typed))
        : Optional.empty();
  }

  @Override
  public void follow(LetterMoverState state, long ticks, List<Event> events) {
    effects.advanceTo(ticks);
    for (Event event : events) {
      if (event instanceof LetterMoverCue cue) {
        show(cue);
      }
    }
  }

  @Override
  public int memoryMillis() {
    return Effects.LONGEST_MILLIS;
  }

  private void show(LetterMoverCue cue) {
    switch (cue) {
      case LetterMoverCue.RockHit(Cell rock) -> effects.burst(dotOf(rock), 4, Colour.ORANGE);
      case LetterMoverCue.Delivered(Cell cell, int points, int seconds) -> {
        effects.burst(dotOf(cell), 8, Colour.LIME);
        effects.label(dotOf(cell), "+" + points + "  +" + seconds + "s", Colour.YELLOW);
      }
    }
  }

  private static Cell dotOf(Cell cell) {
    return new Cell(2 * cell.row(), cell.column());
  }

  @Override
  public void draw(LetterMoverState state, Canvas canvas) {
    Canvas field = Field.of(canvas);
    for (int star = 1; star <= 30 && Field.showsDots(field); star++) {
      field.put(
          star * star * 5 % field.rows(), star * 43 % field.columns(), '·', Style.of(Colour.SLATE));
    }
    switch (state) {
      case Delivery delivery -> drawDelivery(delivery, canvas, field);
      case FreeFlight free -> {
        Hud.statusLine(canvas, "LETTER MOVER: FREE FLIGHT", Colour.CYAN, speed(free.ship));
        drawFlames(free.ship, free.text.length(), field);
        wrapped(field, free.ship.row(), free.ship.column(), free.text, HULL);
        drawHints(canvas, "anything", LetterMoverActions.FINISH);
      }
    }
  }

  private void drawDelivery(Delivery delivery, Canvas canvas, Canvas field) {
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
    delivery.rocks.forEach(
        rock -> wrapped(field, rock.row(), rock.column(), effects.blink(400) ? "%@" : "@%", ROCK));
    effects.draw(field);
    if (delivery.intermission.isOn()) {
      Hud.banner(field, delivery.dock.row() < 11 ? 15 : 4, Colour.CYAN, "READY");
    }
    drawHints(canvas, delivery.word, LetterMoverActions.ERASE);
  }

  /** What to type comes first, and no action can say that. */
  private static void drawHints(Canvas canvas, String toType, Action last) {
    List<Action> actions = new ArrayList<>(LetterMoverActions.THRUSTS);
    actions.add(last);
    Stream<Hud.Item> keys =
        Legend.hints(ConsoleActions.after(actions), canvas.device()).stream()
            .map(hint -> Hud.item(hint.keys(), hint.action()));
    Hud.hints(
        canvas, Stream.concat(Stream.of(Hud.item("Type", toType)), keys).toArray(Hud.Item[]::new));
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
