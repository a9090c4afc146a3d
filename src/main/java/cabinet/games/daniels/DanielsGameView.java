package cabinet.games.daniels;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Hud;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.api.View;
import cabinet.kit.Effects;
import cabinet.kit.Field;
import cabinet.kit.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws the track inside a wall that plainly means harm. */
final class DanielsGameView implements View<DanielsGameState, Direction> {
  private static final Style WALL = Style.of(new Colour(160)).on(new Colour(52));
  private static final Colour TRACK = new Colour(233);
  private static final List<Style> BLUR =
      List.of(Style.of(new Colour(38)), Style.of(new Colour(31)), Style.of(new Colour(24)));
  private static final List<String> FACES = List.of("#^", "#>", "#v", "<#");

  private final Effects effects = new Effects(DanielsGame.PACE);

  /** The runner's tile, and then the last few before it, which show as a blur. */
  private final List<Cell> path = new ArrayList<>();

  @Override
  public Optional<Direction> act(DanielsGameState state, Action action) {
    return action.direction();
  }

  @Override
  public void follow(DanielsGameState state, long ticks, List<Event> events) {
    if (path.isEmpty() || !path.getFirst().equals(state.runner)) {
      path.addFirst(state.runner);
    }
    if (path.size() > 1 + BLUR.size()) {
      path.removeLast();
    }
    effects.advanceTo(ticks);
    for (Event event : events) {
      if (event instanceof DanielsGameCue cue) {
        show(cue);
      }
    }
  }

  @Override
  public int memoryMillis() {
    return Effects.LONGEST_MILLIS;
  }

  private void show(DanielsGameCue cue) {
    switch (cue) {
      case DanielsGameCue.Ate(Cell tile, int points) ->
          effects.label(Tiles.dotOf(tile), "+" + points, Colour.YELLOW);
      case DanielsGameCue.Sparked(Cell tile, int millisLost) -> {
        effects.burst(Tiles.dotOf(tile), 5, Colour.PINK);
        effects.label(Tiles.dotOf(tile), "-" + millisLost / 1000 + "s", Colour.RED);
      }
      case DanielsGameCue.Crashed(Cell tile) -> effects.burst(Tiles.dotOf(tile), 6, Colour.RED);
    }
  }

  @Override
  public void draw(DanielsGameState state, Canvas canvas) {
    Hud.statusLine(
        canvas,
        "DANIEL'S GAME",
        Colour.RED,
        Hud.item(
            "Combo",
            "x"
                + state.multiplier
                + " "
                + Hud.meter(state.comboMillis, DanielsGameState.COMBO_MILLIS, 6)),
        Hud.item("Level", state.level()),
        Hud.item("Time", Text.clock(state.millisLeft + 999L)),
        Hud.item("Score", state.score));
    Canvas field = Field.of(canvas);
    Tiles.ground(field, WALL, TRACK, new Colour(234));
    for (int i = 1; i < path.size(); i++) {
      Tiles.paint(field, path.get(i), i == 1 ? "▒▒" : "░░", BLUR.get(i - 1));
    }
    effects.draw(field);
    Tiles.paint(field, state.apple, "A'", Style.of(Colour.WHITE).on(new Colour(160)).bold());
    if (state.goldenMillis > 1000 || (state.goldenMillis > 0 && effects.blink(125))) {
      Tiles.paint(field, state.golden, "$$", Style.of(Colour.BROWN).on(Colour.YELLOW).bold());
    }
    state.sparks.forEach(spark ->
        Tiles.paint(
            field, spark.tile(), effects.blink(150) ? "><" : "}{", Style.of(Colour.PINK).bold()));
    Colour shirt =
        state.crashed || (state.dazedMillis > 0 && effects.blink(100)) ? Colour.RED : Colour.CYAN;
    Tiles.paint(
        field,
        state.runner,
        state.crashed ? "**" : FACES.get(Direction.ALL.indexOf(state.steering.next())),
        Style.of(shirt).on(Colour.BLACK).bold().inverse());
    if (!state.started) {
      Hud.banner(
          field, state.apple.row() < 10 ? 15 : 4, Colour.RED, "READY", "Press an arrow to run");
    }
    Hud.hints(canvas, ConsoleActions.after(DanielsGame.ACTIONS));
  }
}
