package cabinet.games.snake;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.kit.Field;
import cabinet.kit.Tiles;
import java.util.Optional;

/** Draws the garden, and reads the keys that turn the snake. */
final class SnakeView implements View<SnakeState, Direction> {
  private static final Colour LAWN = new Colour(233);
  private static final Colour MOWN_LAWN = new Colour(234);
  private static final Colour STRIPE = new Colour(35);
  private static final Style WALL = Style.of(new Colour(31)).on(new Colour(24));

  @Override
  public Optional<Direction> interpret(SnakeState garden, Input input) {
    return input.direction();
  }

  @Override
  public void draw(SnakeState garden, Canvas canvas) {
    Hud.statusLine(
        canvas,
        "SNAKE",
        Colour.LIME,
        Hud.item("Length", garden.body.size()),
        Hud.item("Apples", garden.eaten + (garden.endless ? "" : "/" + SnakeState.APPLES_TO_WIN)));
    Canvas field = Field.of(canvas);
    field.backdrop(garden.arena, blank -> drawArena(garden.arena, blank));
    Tiles.paint(field, garden.apple, "()", Style.of(Colour.YELLOW).on(Colour.RED).bold());
    for (int i = 1; i < garden.body.size(); i++) {
      Colour scales = i / 2 % 2 == 0 ? Colour.GREEN : STRIPE;
      Tiles.paint(
          field, garden.body.get(i), canvas.hasColour() ? "  " : "oo", Style.PLAIN.on(scales));
    }
    drawHead(garden, field);
    garden.breather.draw(field, 4, Colour.LIME);
    Field.hints(canvas, Hud.item("Arrows", "turn"));
  }

  /** The eyes look where the next turn goes, so that a key shows before the snake has moved. */
  private static void drawArena(Arena arena, Canvas field) {
    Tiles.ground(field, WALL, LAWN, MOWN_LAWN);
    Tiles.SIZE.cells().filter(arena::isWall).forEach(wall -> Tiles.paint(field, wall, "##", WALL));
  }

  private static void drawHead(SnakeState garden, Canvas field) {
    boolean hurt =
        garden.fate == SnakeState.Fate.HIT_WALL || garden.fate == SnakeState.Fate.BIT_TAIL;
    String face =
        switch (garden.steering.next()) {
          case NORTH -> "''";
          case EAST -> ":>";
          case SOUTH -> "..";
          case WEST -> "<:";
        };
    Style skin = Style.of(hurt ? Colour.RED : Colour.LIME).on(Colour.BLACK).bold().inverse();
    Tiles.paint(field, garden.head(), hurt ? "**" : face, skin);
  }
}
