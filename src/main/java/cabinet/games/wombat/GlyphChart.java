package cabinet.games.wombat;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Style;
import java.util.List;
import java.util.Optional;

/** The maze in ASCII, a row to a tile, for where there is too little colour or no half block. */
final class GlyphChart implements Chart {
  private static final Style WALL = Style.of(Colour.GREEN);
  private static final Style WOMBAT = Style.of(Colour.YELLOW).bold().inverse();
  private static final Style DINGO = Style.of(Colour.RED).bold();

  @Override
  public void draw(WombatState journey, Canvas canvas, Optional<Cell> pointedAt) {
    Ground ground = journey.ground;
    Maze.SIZE.cells().filter(ground.maze::isWall).forEach(tile -> paint(canvas, tile, "###", WALL));
    journey.watched().forEach(tile -> paint(canvas, tile, " . ", Style.of(Colour.RED)));
    journey.debris.forEach(debris -> paint(canvas, debris.tile(), "*:*", Style.FAINT));
    ground.rocks.forEach(tile -> paint(canvas, tile, "(O)", Style.PLAIN));
    pointedAt
        .filter(ground::isRock)
        .ifPresent(tile ->
            paint(canvas, tile, journey.canSmash(tile) ? ">O<" : "xOx", Style.PLAIN.inverse()));
    paint(canvas, ground.maze.find(Maze.EXIT), "[E]", Style.of(Colour.CYAN).bold());
    String hero =
        switch (journey.wombat.facing) {
          case NORTH -> "^W^";
          case EAST -> "=W>";
          case SOUTH -> "vWv";
          case WEST -> "<W=";
        };
    paint(canvas, journey.wombat.spot, hero, WOMBAT);
    String monster =
        switch (journey.dingo.mood) {
          case PROWLING -> "~D~";
          case CHASING -> "!D!";
          case TRACKING, SEARCHING -> "?D?";
        };
    paint(canvas, journey.dingo.spot, monster, DINGO);
    canvas.centred(
        top(canvas.rows()) + Maze.SIZE.rows() + 1,
        "W you    D dingo    . what it sees    (O) rock    [E] exit",
        Style.FAINT);
  }

  @Override
  public List<Integer> tileRows(int row, int height) {
    return List.of(row - top(height));
  }

  private static void paint(Canvas canvas, Cell tile, String glyphs, Style style) {
    paint(canvas, Spot.middleOf(tile), glyphs, style);
  }

  private static void paint(Canvas canvas, Spot spot, String glyphs, Style style) {
    canvas.text(
        top(canvas.rows()) + spot.tile().row(), spot.x() * TILE / Spot.TILE - 1, glyphs, style);
  }

  private static int top(int height) {
    return (height - Maze.SIZE.rows() - 2) / 2;
  }
}
