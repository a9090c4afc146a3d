package cabinet.games.daniels;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.api.View;
import cabinet.kit.Field;
import cabinet.kit.Tiles;
import java.util.List;
import java.util.Optional;

/** Draws the sprint inside a wall that plainly means harm. */
final class DanielsGameView implements View<DanielsGameState, Direction> {
  private static final Style WALL = Style.of(new Colour(160)).on(new Colour(52));
  private static final Colour TRACK = new Colour(233);
  private static final List<Style> BLUR =
      List.of(Style.of(new Colour(38)), Style.of(new Colour(31)), Style.of(new Colour(24)));
  private static final List<String> FACES = List.of("#^", "#>", "#v", "<#");

  @Override
  public Optional<Direction> interpret(DanielsGameState sprint, Input input) {
    return input.direction();
  }

  @Override
  public void draw(DanielsGameState sprint, Canvas canvas) {
    Hud.statusLine(
        canvas,
        "DANIEL'S GAME",
        Colour.RED,
        Hud.item(
            "Combo",
            "x"
                + sprint.multiplier
                + " "
                + Hud.meter(sprint.comboMillis, DanielsGameState.COMBO_MILLIS, 6)),
        Hud.item("Level", sprint.level()),
        Hud.item("Time", Text.clock(sprint.millisLeft + 999L)),
        Hud.item("Score", sprint.score));
    Canvas field = Field.of(canvas);
    Tiles.ground(field, WALL, TRACK, new Colour(234));
    for (int i = 0; i < sprint.blur.size(); i++) {
      Tiles.paint(field, sprint.blur.get(i), i == 0 ? "▒▒" : "░░", BLUR.get(i));
    }
    sprint.effects.draw(field);
    Tiles.paint(field, sprint.apple, "A'", Style.of(Colour.WHITE).on(new Colour(160)).bold());
    if (sprint.goldenMillis > 1000 || (sprint.goldenMillis > 0 && sprint.effects.beat(125))) {
      Tiles.paint(field, sprint.golden, "$$", Style.of(Colour.BROWN).on(Colour.YELLOW).bold());
    }
    sprint.sparks.forEach(spark ->
        Tiles.paint(
            field,
            spark.tile(),
            sprint.effects.beat(150) ? "><" : "}{",
            Style.of(Colour.PINK).bold()));
    Colour shirt =
        sprint.crashed || (sprint.dazedMillis > 0 && sprint.effects.beat(100))
            ? Colour.RED
            : Colour.CYAN;
    Tiles.paint(
        field,
        sprint.runner,
        sprint.crashed ? "**" : FACES.get(Direction.ALL.indexOf(sprint.steering.next())),
        Style.of(shirt).on(Colour.BLACK).bold().inverse());
    if (!sprint.started) {
      Hud.banner(
          field, sprint.apple.row() < 10 ? 15 : 4, Colour.RED, "READY", "Press an arrow to run");
    }
    Field.hints(canvas, Hud.item("Arrows", "turn"));
  }
}
