package cabinet.games.snake;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.kit.Field;
import cabinet.kit.Tiles;
import java.util.Optional;

/** Draws the garden, and turns the snake. */
final class SnakeView implements View<SnakeState, Direction> {
  private static final Colour LAWN = new Colour(233);
  private static final Colour MOWN_LAWN = new Colour(234);
  private static final Colour STRIPE = new Colour(35);
  private static final Style WALL = Style.of(new Colour(31)).on(new Colour(24));

  @Override
  public Optional<Direction> act(SnakeState state, Action action) {
    return action.direction();
  }

  @Override
  public void draw(SnakeState state, Canvas canvas) {
    Hud.statusLine(
        canvas,
        "SNAKE",
        Colour.LIME,
        Hud.item("Length", state.body.size()),
        Hud.item("Apples", state.eaten + (state.endless ? "" : "/" + SnakeState.APPLES_TO_WIN)));
    Canvas field = Field.of(canvas);
    field.backdrop(state.arena, blank -> drawArena(state.arena, blank));
    Tiles.paint(field, state.apple, "()", Style.of(Colour.YELLOW).on(Colour.RED).bold());
    for (int i = 1; i < state.body.size(); i++) {
      Colour scales = i / 2 % 2 == 0 ? Colour.GREEN : STRIPE;
      Tiles.paint(
          field, state.body.get(i), canvas.hasColour() ? "  " : "oo", Style.PLAIN.on(scales));
    }
    drawHead(state, field);
    if (state.intermission.isOn()) {
      Hud.banner(field, 4, Colour.LIME, "READY");
    }
    Hud.hints(canvas, ConsoleActions.after(Snake.ACTIONS));
  }

  private static void drawArena(SnakeArena arena, Canvas field) {
    Tiles.ground(field, WALL, LAWN, MOWN_LAWN);
    Tiles.SIZE.cells().filter(arena::isWall).forEach(wall -> Tiles.paint(field, wall, "##", WALL));
  }

  /** The eyes look where the next turn goes, so that a key shows before the snake has moved. */
  private static void drawHead(SnakeState state, Canvas field) {
    boolean hurt = state.fate == SnakeState.Fate.HIT_WALL || state.fate == SnakeState.Fate.BIT_TAIL;
    String face =
        switch (state.steering.next()) {
          case NORTH -> "''";
          case EAST -> ":>";
          case SOUTH -> "..";
          case WEST -> "<:";
        };
    Style skin = Style.of(hurt ? Colour.RED : Colour.LIME).on(Colour.BLACK).bold().inverse();
    Tiles.paint(field, state.head(), hurt ? "**" : face, skin);
  }
}
