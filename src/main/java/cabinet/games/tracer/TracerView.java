package cabinet.games.tracer;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.kit.Field;
import cabinet.kit.Tiles;
import java.util.List;
import java.util.Optional;

/** Draws the grid, its trails of arrows, and the riders or the pen. */
final class TracerView implements View<TracerState, TracerCommand> {
  private static final Style WALL = Style.of(new Colour(61)).on(new Colour(60));
  private static final Colour GRID = new Colour(233);

  /** The glow under each rider's trail. */
  private static final List<Colour> GLOWS =
      List.of(new Colour(24), new Colour(94), new Colour(89), new Colour(22));

  private static final List<String> ARROWS = List.of("^^", ">>", "vv", "<<");
  private static final List<String> NOSES = List.of("/\\", "=>", "\\/", "<=");

  @Override
  public Optional<TracerCommand> interpret(TracerState pastime, Input input) {
    if (pastime instanceof Sketch && input.direction().isEmpty()) {
      return input.is(' ')
          ? Optional.of(new TracerCommand.TogglePen())
          : input.is('c')
              ? Optional.of(new TracerCommand.Clear())
              : input.is(Key.ENTER) ? Optional.of(new TracerCommand.Finish()) : Optional.empty();
    }
    return input
        .direction()
        .map(way -> new TracerCommand.Steer(input.is(Key.arrow(way)) ? 1 : 0, way));
  }

  @Override
  public void draw(TracerState pastime, Canvas canvas) {
    Canvas field = Field.of(canvas);
    Tiles.ground(field, WALL, Colour.BLACK, GRID);
    switch (pastime) {
      case Duel duel -> drawDuel(duel, canvas, field);
      case Sketch sketch -> drawSketch(sketch, canvas, field);
    }
  }

  private static void drawDuel(Duel duel, Canvas canvas, Canvas field) {
    Hud.Item first =
        Hud.item(
            duel.twoPlayers ? "WASD" : "Won",
            Hud.meter(duel.wins, Duel.ROUNDS_TO_WIN, Duel.ROUNDS_TO_WIN));
    Hud.Item second =
        Hud.item(
            duel.twoPlayers ? "Arrows" : "Lost",
            Hud.meter(duel.losses, Duel.ROUNDS_TO_WIN, Duel.ROUNDS_TO_WIN));
    if (duel.twoPlayers) {
      Hud.statusLine(canvas, "TRACER", Colour.CYAN, first, second);
    } else {
      Hud.statusLine(
          canvas,
          "TRACER",
          Colour.CYAN,
          Hud.item("Level", Math.min(duel.level, Duel.LEVELS) + "/" + Duel.LEVELS),
          first,
          second,
          Hud.item("Score", duel.score));
    }
    drawTrails(duel.trails, field);
    for (int i = 0; i < duel.riders.size(); i++) {
      Rider rider = duel.riders.get(i);
      Style lamp =
          Style.of(rider.crashed ? Colour.RED : Duel.COLOURS.get(i))
              .on(Colour.BLACK)
              .bold()
              .inverse();
      Tiles.paint(
          field,
          rider.tile,
          rider.crashed ? "**" : NOSES.get(Direction.ALL.indexOf(rider.steering.next())),
          lamp);
      if (duel.breather.isOn() && !duel.decided && rider.skill == Skill.HUMAN) {
        Tiles.paint(
            field,
            rider.tile.step(Direction.SOUTH),
            duel.twoPlayers ? (i == 0 ? "WASD" : "Arrows") : "you",
            Style.of(Duel.COLOURS.get(i)));
      }
    }
    duel.effects.draw(field);
    duel.breather.draw(field, 9, Colour.CYAN);
    Field.hints(canvas, Hud.item(duel.twoPlayers ? "WASD, Arrows" : "Arrows", "turn"));
  }

  private static void drawSketch(Sketch sketch, Canvas canvas, Canvas field) {
    Hud.statusLine(
        canvas,
        "TRACER: SKETCH",
        Colour.CYAN,
        Hud.item("Pen", sketch.penDown ? "down" : "up"),
        Hud.item("Arrows", sketch.trails.count()));
    drawTrails(sketch.trails, field);
    Style pen = Style.of(Colour.YELLOW).on(Colour.BLACK).bold();
    Tiles.paint(field, sketch.pen, "[]", sketch.penDown ? pen.inverse() : pen);
    Field.hints(
        canvas,
        Hud.item("Arrows", "draw"),
        Hud.item("Space", "pen"),
        Hud.item("c", "clear"),
        Hud.item("Enter", "finish"));
  }

  /** The first rider's trail is bold, so that it can be told from the rest without colour. */
  private static void drawTrails(Trails trails, Canvas field) {
    trails.forEachTaken(tile -> {
      int rider = trails.riderAt(tile);
      Tiles.paint(
          field,
          tile,
          ARROWS.get(Direction.ALL.indexOf(trails.wayAt(tile))),
          new Style(Duel.COLOURS.get(rider), GLOWS.get(rider), rider == 0, false));
    });
  }
}
