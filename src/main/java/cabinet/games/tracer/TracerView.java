package cabinet.games.tracer;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Hud;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.kit.Effects;
import cabinet.kit.Field;
import cabinet.kit.Tiles;
import java.util.List;
import java.util.Optional;

/** Draws the grid, its trails of arrows, and the riders or the pen. */
final class TracerView implements View<TracerState, TracerCommand> {
  private static final Style WALL = Style.of(new Colour(61)).on(new Colour(60));
  private static final Colour GRID = new Colour(233);

  private static final List<Colour> COLOURS =
      List.of(Colour.CYAN, Colour.ORANGE, Colour.PINK, Colour.LIME);

  /** The glow under each rider's trail. */
  private static final List<Colour> GLOWS =
      List.of(new Colour(24), new Colour(94), new Colour(89), new Colour(22));

  private static final List<String> ARROWS = List.of("^^", ">>", "vv", "<<");
  private static final List<String> NOSES = List.of("/\\", "=>", "\\/", "<=");

  private final Effects effects = new Effects(Tracer.PACE);

  /**
   * Whether the last round that this view saw end was a draw, which leaves no mark on the tally.
   */
  private boolean afterDraw;

  @Override
  public boolean offers(TracerState state, Action action) {
    return TracerActions.offeredIn(state).contains(action);
  }

  @Override
  public Optional<TracerCommand> act(TracerState state, Action action) {
    if (action.equals(TracerActions.PEN)) {
      return Optional.of(new TracerCommand.TogglePen());
    }
    if (action.equals(TracerActions.CLEAR)) {
      return Optional.of(new TracerCommand.Clear());
    }
    if (action.equals(TracerActions.FINISH)) {
      return Optional.of(new TracerCommand.Finish());
    }
    int rider = TracerActions.SECOND_PLAYER.contains(action) ? 1 : 0;
    return action.direction().map(way -> new TracerCommand.Steer(rider, way));
  }

  @Override
  public void follow(TracerState state, long ticks, List<Event> events) {
    if (state instanceof Duel duel && duel.decided) {
      afterDraw = !duel.isFirstRiding() && !duel.isAnyRivalRiding();
    }
    effects.advanceTo(ticks);
    for (Event event : events) {
      if (event instanceof Duel.Crash(int rider, Cell tile)) {
        effects.burst(Tiles.dotOf(tile), 7, COLOURS.get(rider));
      }
    }
  }

  @Override
  public int memoryMillis() {
    return Math.max(Effects.LONGEST_MILLIS, Duel.READY_MILLIS);
  }

  @Override
  public void draw(TracerState state, Canvas canvas) {
    Canvas field = Field.of(canvas);
    Tiles.ground(field, WALL, Colour.BLACK, GRID);
    switch (state) {
      case Duel duel -> drawDuel(duel, canvas, field);
      case Sketch sketch -> drawSketch(sketch, canvas, field);
    }
    Hud.hints(canvas, ConsoleActions.after(TracerActions.offeredIn(state)));
  }

  private void drawDuel(Duel duel, Canvas canvas, Canvas field) {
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
          Style.of(rider.crashed ? Colour.RED : COLOURS.get(i)).on(Colour.BLACK).bold().inverse();
      Tiles.paint(
          field,
          rider.tile,
          rider.crashed ? "**" : NOSES.get(Direction.ALL.indexOf(rider.steering.next())),
          lamp);
      if (duel.intermission.isOn() && !duel.decided && rider.skill == RiderSkill.HUMAN) {
        Tiles.paint(
            field,
            rider.tile.step(Direction.SOUTH),
            duel.twoPlayers ? (i == 0 ? "WASD" : "Arrows") : "you",
            Style.of(COLOURS.get(i)));
      }
    }
    effects.draw(field);
    if (duel.intermission.isOn()) {
      Hud.banner(field, 9, Colour.CYAN, headline(duel));
    }
  }

  private String headline(Duel duel) {
    if (!duel.decided) {
      boolean newLevel = duel.level > 1 && duel.wins + duel.losses == 0 && !afterDraw;
      return newLevel ? "LEVEL " + duel.level : "READY";
    }
    if (duel.isFirstRiding()) {
      return duel.twoPlayers ? "WASD TAKES IT" : "ROUND WON";
    }
    if (duel.isAnyRivalRiding()) {
      return duel.twoPlayers ? "ARROWS TAKE IT" : "CRASHED";
    }
    return "A DRAW";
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
  }

  /** The first rider's trail is bold, so that it can be told from the rest without colour. */
  private static void drawTrails(Trails trails, Canvas field) {
    trails.forEachTaken(tile -> {
      int rider = trails.riderAt(tile);
      Tiles.paint(
          field,
          tile,
          ARROWS.get(Direction.ALL.indexOf(trails.wayAt(tile))),
          new Style(COLOURS.get(rider), GLOWS.get(rider), rider == 0, false));
    });
  }
}
