package cabinet.games.wombat.view;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Sheet;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.api.Text;
import cabinet.games.wombat.Land;
import cabinet.games.wombat.Maze;
import java.util.stream.Stream;

/** A land's tile set, and the ground and walls of one maze laid out in it. */
final class Scenery {
  // The pictures among the tiles. Walls follow in the order of their bits, one for each side on
  // which another wall joins, and shores and capes in the order of the side on which the maze lies.
  private static final int FLOORS = 8;
  private static final int BEYOND = 8;
  private static final int SHORE = 12;
  private static final int WALL = 16;
  private static final int SHADOW = 32;
  private static final int CAPE = 33;

  // The pictures among the props.
  private static final int ORNAMENTS = 4;
  private static final int ROCK = 4;
  private static final int EXIT = 6;
  private static final int RUBBLE = 8;
  private static final int SHARD = 9;

  /** The tiles above and below the maze that fill the rest of the picture. */
  private static final int MARGIN = 2;

  static final int RIPPLE_TICKS = 20;

  private final Maze maze;
  private final Sheet tiles;
  private final Sheet props;

  Scenery(Maze maze) {
    this.maze = maze;
    String land = "wombat/" + Text.lower(maze.land().name());
    tiles = new Sheet(land + "-tiles", 16, 16);
    props = new Sheet(land + "-props", 24, 24);
  }

  /** A number that is always the same for a tile and has no pattern, to vary the scenery by. */
  static int variant(Cell tile, int choices) {
    return new Dice(tile.row() * 1000L + tile.column()).below(choices);
  }

  Sprite rock(Cell tile) {
    return prop(ROCK + variant(tile, 2));
  }

  Sprite rubble() {
    return prop(RUBBLE);
  }

  Sprite shard(int number) {
    return prop(SHARD + number % 2);
  }

  Sprite exit(int age) {
    return prop(EXIT + age / 10 % 2);
  }

  void drawGround(SpriteBatch batch, int age) {
    everyTile()
        .forEach(tile -> {
          if (isBeyond(tile)) {
            batch.add(tile(BEYOND + 2 * variant(tile, 2) + age / RIPPLE_TICKS % 2), tile);
            drawShore(batch, tile);
          } else {
            batch.add(tile(variant(tile, FLOORS)), tile);
            if (maze.isWall(tile)) {
              batch.add(tile(WALL + joins(tile)), tile);
            } else if (maze.isWall(tile.step(Direction.NORTH))) {
              batch.add(tile(SHADOW), tile);
            }
          }
        });
  }

  /** What stands on the walls. In the forest that is trees, and they are the walls. */
  void drawOrnaments(SpriteBatch batch) {
    everyTile()
        .filter(maze::isWall)
        .forEach(tile -> {
          int variant = variant(tile, 3 * ORNAMENTS);
          if (maze.land() == Land.FOREST || (variant < ORNAMENTS && !isBeyond(tile))) {
            batch.add(prop(variant % ORNAMENTS), tile);
          }
        });
  }

  private void drawShore(SpriteBatch batch, Cell tile) {
    for (int side = 0; side < Direction.ALL.size(); side++) {
      Direction way = Direction.ALL.get(side);
      if (!isBeyond(tile.step(way))) {
        batch.add(tile(SHORE + side), tile);
      } else if (isBeyond(tile.step(way.right())) && !isBeyond(tile.step(way).step(way.right()))) {
        batch.add(tile(CAPE + side), tile);
      }
    }
  }

  private int joins(Cell tile) {
    int bits = 0;
    for (int side = 0; side < Direction.ALL.size(); side++) {
      Cell neighbour = tile.step(Direction.ALL.get(side));
      bits |= maze.isWall(neighbour) && !isBeyond(neighbour) ? 1 << side : 0;
    }
    return bits;
  }

  /** The outermost walls belong to what surrounds the maze: thicket, stars or sea. */
  static boolean isBeyond(Cell tile) {
    return tile.row() < 1
        || tile.row() > Maze.SIZE.rows() - 2
        || tile.column() < 1
        || tile.column() > Maze.SIZE.columns() - 2;
  }

  private static Stream<Cell> everyTile() {
    return new Size(Maze.SIZE.rows() + 2 * MARGIN, Maze.SIZE.columns())
        .cells()
        .map(tile -> new Cell(tile.row() - MARGIN, tile.column()));
  }

  private Sprite tile(int picture) {
    return tiles.at(picture, 0, 0).zoomed(SpriteBatch.ZOOM);
  }

  private Sprite prop(int picture) {
    return props.at(picture, 0, 0).zoomed(SpriteBatch.ZOOM);
  }
}
