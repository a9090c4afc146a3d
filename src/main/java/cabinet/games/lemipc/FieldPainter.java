package cabinet.games.lemipc;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Direction;
import cabinet.api.Size;
import cabinet.api.Style;
import java.util.List;

/**
 * Paints the board. Where there is room and colour, a cell is a tile of 5 x 4 dots that straddles
 * three rows, so that its text is in the very middle; otherwise it is a few columns of one row.
 */
final class FieldPainter {
  private static final Colour DARK_TILE = new Colour(234);
  private static final Colour LIGHT_TILE = new Colour(235);
  private static final Colour CONTESTED = new Colour(53);
  private static final Style LABEL = Style.of(Colour.SLATE);
  private static final int TILE_WIDTH = 5;
  private static final int LABEL_COLUMNS = 3;
  private static final int FLASH_MILLIS = 120;

  /** The ways that sparks fly, in dots across and down over a whole burst. */
  private static final int[][] SPARKS = {
    {9, 0}, {6, 6}, {0, 8}, {-6, 6}, {-9, 0}, {-6, -6}, {0, -8}, {6, -6},
    {5, 2}, {2, 5}, {-2, 5}, {-5, 2}, {-5, -2}, {-2, -5}, {2, -5}, {5, -2}
  };

  private final BattleScene scene;
  private final Battle battle;
  private final Board board;
  private final Canvas canvas;
  private final int width;
  private final int height;
  private final boolean tiled;

  FieldPainter(BattleScene scene, Canvas room) {
    this.scene = scene;
    battle = scene.battle();
    board = battle.boardCopy();
    int side = battle.side();
    height = 2 * side + 2 <= room.rows() ? 2 : 1;
    width = height == 2 ? TILE_WIDTH : Math.min(3, (room.columns() - LABEL_COLUMNS) / side);
    tiled = height == 2 && room.hasColour() && room.hasUnicode();
    canvas = room.middle(new Size(height * side + height, LABEL_COLUMNS + width * side));
  }

  void paint() {
    for (int i = 0; i < battle.side(); i++) {
      canvas.put(0, column(i) + width / 2, 'a' + i, LABEL);
      canvas.textBefore(row(i), LABEL_COLUMNS - 1, Integer.toString(i + 1), LABEL);
      for (int j = 0; j < battle.side(); j++) {
        paintGround(new Cell(i, j));
      }
    }
    for (int piece = 0; piece < battle.pieces(); piece++) {
      if (!scene.shows(piece) && battle.killer(piece) != 0) {
        mark(battle.cell(piece), '†', Style.of(TeamColours.of(battle.team(piece)).main()));
      }
    }
    paintTrail();
    for (int piece = 0; piece < battle.pieces(); piece++) {
      if (scene.bursts(piece)) {
        paintBurst(piece, scene.sinceKill(piece) - scene.slideMillis());
      }
    }
    for (int piece = 0; piece < battle.pieces(); piece++) {
      if (scene.shows(piece)) {
        paintPiece(piece);
      }
    }
    if (scene.steered() && !scene.isSliding()) {
      battle.steps(scene.turn()).forEach(this::paintChoice);
    }
  }

  /** A cell that two pieces of a team touch is death to all others, and takes that team's shade. */
  private void paintGround(Cell cell) {
    int square = board.square(cell);
    int threat = board.isEmpty(square) ? board.pincer(square, 0, 0) : 0;
    Colour ground = (cell.row() + cell.column()) % 2 == 0 ? LIGHT_TILE : DARK_TILE;
    Style dot = LABEL;
    if (threat != 0) {
      boolean contested = board.pincer(square, threat, 0) != 0;
      if (canvas.hasShades()) {
        ground = contested ? CONTESTED : TeamColours.of(threat).shadow();
      }
      dot = Style.of(contested ? Colour.PINK : TeamColours.of(threat).main());
    }
    if (tiled) {
      tile(row(cell.row()), column(cell.column()), ground, /* rounded= */ false);
    } else {
      canvas.area(row(cell.row()), column(cell.column()), new Size(1, width)).clear(ground);
    }
    mark(cell, threat == 0 ? '·' : '×', dot);
  }

  private void paintTrail() {
    for (Direction way : Direction.ALL) {
      int mover = battle.mover();
      if (mover != Battle.NOBODY && battle.movedFrom().step(way).equals(battle.cell(mover))) {
        mark(
            battle.movedFrom(),
            arrow(way, "↑→↓←"),
            Style.of(TeamColours.of(battle.team(mover)).main()));
      }
    }
  }

  private void paintPiece(int piece) {
    int team = battle.team(piece);
    int row = row(battle.cell(piece).row());
    int column = column(battle.cell(piece).column());
    if (piece == battle.mover() && scene.isSliding()) {
      row = glide(row(battle.movedFrom().row()), row);
      column = glide(column(battle.movedFrom().column()), column);
    }
    boolean lit = piece == scene.turn() && !scene.isSliding();
    Colour colour = lit ? TeamColours.of(team).light() : TeamColours.of(team).main();
    List<Integer> hunters = battle.huntersOf(piece);
    if (tiled) {
      tile(row, column, colour, /* rounded= */ true);
      for (int corner = 0; corner < 4 && !hunters.isEmpty(); corner++) {
        Colour sight = TeamColours.of(hunters.get(corner % hunters.size())).main();
        canvas.dot(2 * row - 1 + corner / 2 * 3, column + corner % 2 * (width - 1), sight);
      }
    }
    String text = hunters.isEmpty() ? " " + team + " " : "[" + team + "]";
    if (width == TILE_WIDTH) {
      text = lit && !canvas.hasShades() ? ">" + text + "<" : " " + text + " ";
    }
    // Among 16 colours bold black is grey, so there the text is inverse video.
    Style style =
        canvas.hasShades() ? Style.of(Colour.BLACK).on(colour).bold() : TeamColours.inked(colour);
    canvas.text(row, column, text.substring(0, width), style);
  }

  private int glide(int from, int to) {
    return from + Math.round((to - from) * (float) scene.age() / scene.slideMillis());
  }

  /** A white flash, and then sparks that fly out and cool. */
  private void paintBurst(int piece, long age) {
    int row = row(battle.cell(piece).row());
    int column = column(battle.cell(piece).column());
    float spent = (float) age / (BattleScene.SETTLED_MILLIS - scene.slideMillis());
    if (age < FLASH_MILLIS) {
      if (tiled) {
        tile(row, column, Colour.WHITE, /* rounded= */ true);
      }
      canvas.text(row, column, "*".repeat(width), TeamColours.inked(Colour.WHITE));
    } else if (spent < 1) {
      TeamColours colours = TeamColours.of(battle.team(piece));
      Colour glow = spent < 0.4 ? colours.light() : spent < 0.8 ? colours.main() : colours.shadow();
      float reach = spent * (2 - spent) * height / 2;
      for (int[] spark : SPARKS) {
        int y = 2 * row + Math.round(spark[1] * reach + 0.5f);
        int x = column + width / 2 + Math.round(spark[0] * reach);
        if (tiled) {
          canvas.dot(y, x, glow);
        } else {
          canvas.put(Math.floorDiv(y, 2), x, '*', Style.of(glow));
        }
      }
    }
  }

  /** Shows a step that the player may take, and whether it kills or is fatal. */
  private void paintChoice(Direction way) {
    int from = board.square(battle.cell(scene.turn()));
    int to = board.step(from, way);
    board.slide(from, to);
    int casualties = board.casualties(to);
    board.slide(to, from);
    Cell cell = board.cell(to);
    if ((casualties & Board.MOVER) != 0) {
      mark(cell, '!', TeamColours.inked(Colour.RED));
    } else if (casualties != 0) {
      mark(cell, '★', TeamColours.inked(Colour.YELLOW));
    } else {
      mark(cell, arrow(way, "▲►▼◄"), Style.of(Colour.WHITE).bold());
    }
  }

  private static char arrow(Direction way, String arrows) {
    return arrows.charAt(Direction.ALL.indexOf(way));
  }

  private void mark(Cell cell, char glyph, Style style) {
    canvas.put(row(cell.row()), column(cell.column()) + width / 2, glyph, style);
  }

  private void tile(int row, int column, Colour colour, boolean rounded) {
    canvas.area(row, column, new Size(1, width)).clear(colour);
    int inset = rounded ? 1 : 0;
    for (int x = column + inset; x < column + width - inset; x++) {
      canvas.dot(2 * row - 1, x, colour);
      canvas.dot(2 * row + 2, x, colour);
    }
  }

  /** The row of the canvas that runs through the middle of a row of cells. */
  private int row(int cells) {
    return height * (cells + 1);
  }

  private int column(int cells) {
    return LABEL_COLUMNS + width * cells;
  }
}
