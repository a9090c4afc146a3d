package cabinet.games.wombat.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Style;
import cabinet.games.wombat.Ground;
import cabinet.games.wombat.Maze;
import cabinet.games.wombat.Spot;
import cabinet.games.wombat.WombatState;
import java.util.List;
import java.util.Optional;

/** The maze in ASCII, a row to a tile, for where there is too little colour or no half block. */
final class AsciiMaze implements TextMaze {
  private static final Style WALL = Style.of(Colour.GREEN);
  private static final Style WOMBAT = Style.of(Colour.YELLOW).bold().inverse();
  private static final Style DINGO = Style.of(Colour.RED).bold();

  private final Animation animation;

  AsciiMaze(Animation animation) {
    this.animation = animation;
  }

  @Override
  public void draw(WombatState state, Canvas canvas, Optional<Cell> pointedAt) {
    Ground ground = state.ground;
    Maze.SIZE.cells().filter(ground.maze::isWall).forEach(tile -> paint(canvas, tile, "###", WALL));
    state.watched().forEach(tile -> paint(canvas, tile, " . ", Style.of(Colour.RED)));
    animation.debris().forEach(debris -> paint(canvas, debris.tile(), "*:*", Style.FAINT));
    ground.rocks.forEach(tile -> paint(canvas, tile, "(O)", Style.PLAIN));
    pointedAt
        .filter(ground::isRock)
        .ifPresent(tile ->
            paint(canvas, tile, state.canSmash(tile) ? ">O<" : "xOx", Style.PLAIN.inverse()));
    paint(canvas, ground.maze.find(Maze.EXIT), "[E]", Style.of(Colour.CYAN).bold());
    String hero =
        switch (state.wombat.facing) {
          case NORTH -> "^W^";
          case EAST -> "=W>";
          case SOUTH -> "vWv";
          case WEST -> "<W=";
        };
    paint(canvas, state.wombat.spot, hero, WOMBAT);
    String monster =
        switch (state.dingo.mood) {
          case PROWLING -> "~D~";
          case CHASING -> "!D!";
          case TRACKING, SEARCHING -> "?D?";
        };
    paint(canvas, state.dingo.spot, monster, DINGO);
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
