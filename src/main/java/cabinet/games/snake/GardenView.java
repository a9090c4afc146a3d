package cabinet.games.snake;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Style;
import cabinet.api.View;
import java.util.Optional;

/** Draws the garden two columns to a cell, so that the snake is as fast across as it is down. */
final class GardenView implements View<Garden, Direction> {
  private static final Colour LAWN = new Colour(233);
  private static final Colour MOWN_LAWN = new Colour(234);
  private static final Colour STRIPE = new Colour(35);
  private static final Style WALL = Style.of(new Colour(31)).on(new Colour(24));

  @Override
  public Optional<Direction> interpret(Garden garden, Input input) {
    return input.direction();
  }

  @Override
  public void draw(Garden garden, Canvas canvas) {
    Hud.statusLine(
        canvas,
        "SNAKE",
        Colour.LIME,
        Hud.item("Length", garden.body.size()),
        Hud.item("Apples", garden.eaten + (garden.endless ? "" : "/" + Garden.APPLES_TO_WIN)));
    drawGround(garden.arena, canvas);
    paint(canvas, garden.apple, "()", Style.of(Colour.YELLOW).on(Colour.RED).bold());
    for (int i = 1; i < garden.body.size(); i++) {
      Colour scales = i / 2 % 2 == 0 ? Colour.GREEN : STRIPE;
      paint(canvas, garden.body.get(i), canvas.hasColour() ? "  " : "oo", Style.PLAIN.on(scales));
    }
    drawHead(garden, canvas);
    if (garden.readyTicks > 0) {
      Hud.banner(canvas, 5, Colour.LIME, "READY");
    }
    Hud.hints(canvas, Hud.item("Arrows", "turn"), Hud.item("Esc", "pause"), Hud.item("F1", "help"));
  }

  private static void drawGround(Arena arena, Canvas canvas) {
    for (int row = -1; row <= Arena.SIZE.rows(); row++) {
      for (int column = -1; column <= Arena.SIZE.columns(); column++) {
        Cell cell = new Cell(row, column);
        if (arena.isWall(cell)) {
          paint(canvas, cell, "##", WALL);
        } else {
          paint(canvas, cell, "  ", Style.PLAIN.on((row + column) % 2 == 0 ? LAWN : MOWN_LAWN));
        }
      }
    }
  }

  /** The eyes look where the next turn goes, so that a key shows before the snake has moved. */
  private static void drawHead(Garden garden, Canvas canvas) {
    boolean hurt = garden.fate == Garden.Fate.HIT_WALL || garden.fate == Garden.Fate.BIT_TAIL;
    String face =
        switch (garden.turns.isEmpty() ? garden.heading : garden.turns.getFirst()) {
          case NORTH -> "''";
          case EAST -> ":>";
          case SOUTH -> "..";
          case WEST -> "<:";
        };
    Style skin = Style.of(hurt ? Colour.RED : Colour.LIME).on(Colour.BLACK).bold().inverse();
    paint(canvas, garden.head(), hurt ? "**" : face, skin);
  }

  private static void paint(Canvas canvas, Cell cell, String glyphs, Style style) {
    canvas.text(cell.row() + 2, 2 * cell.column() + 2, glyphs, style);
  }
}
