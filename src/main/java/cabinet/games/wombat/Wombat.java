package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The player. It walks the way that it is told, and finds its own way round a corner. */
public final class Wombat {
  /** Units a tick, whichever way it goes: a tile in eight ticks. */
  static final int SPEED = 16;

  /** From its middle to that of a rock that it can smash. */
  static final int REACH = 5 * Spot.TILE / 2;

  /** Half its width. */
  private static final int GIRTH = 48;

  /** How far it must already lean towards a gap beside it, to be helped into that. */
  private static final int LEAN = 32;

  public Spot spot;
  public Direction facing = Direction.EAST;
  public boolean walking;

  /** Whether the last tick took it anywhere. */
  public boolean moved;

  /** The way that it was walking before a turn, until that turn has taken it to a new tile. */
  private @Nullable Direction momentum;

  Wombat(Cell start) {
    spot = Spot.middleOf(start);
  }

  void steer(Direction way) {
    if (way != facing) {
      momentum = walking && moved ? facing : null;
    }
    facing = way;
    walking = true;
  }

  void halt() {
    walking = false;
    momentum = null;
  }

  /** The nearest rock in line ahead that is within reach, or else the tile in front of it. */
  Cell ahead(Ground ground) {
    Cell next = spot.tile().step(facing);
    Cell beyond = next.step(facing);
    return !ground.isSolid(next) && ground.isRock(beyond) && reaches(beyond, ground)
        ? beyond
        : next;
  }

  /** It cannot reach through a wall, or past another rock. */
  boolean reaches(Cell tile, Ground ground) {
    Spot target = Spot.middleOf(tile);
    return spot.isWithin(REACH, target) && ground.isClear(spot, target);
  }

  void tick(Ground ground) {
    Spot before = spot;
    if (walking && canStep(facing, ground)) {
      spot = spot.moved(facing, SPEED);
      momentum = spot.tile().equals(before.tile()) ? momentum : null;
    } else if (walking) {
      sidestep(ground)
          .filter(side -> canStep(side, ground))
          .ifPresent(side -> spot = spot.moved(side, SPEED));
    }
    moved = !spot.equals(before);
  }

  /** The way to a gap that it has just missed, or for which it has turned a little early. */
  private Optional<Direction> sidestep(Ground ground) {
    Cell here = spot.tile();
    Stream<Direction> sides = Stream.of(facing.left(), facing.right());
    if (!ground.maze.isWall(here.step(facing))) {
      return sides.filter(side -> spot.pastMiddle(side) < 0).findFirst();
    }
    return sides
        .filter(side -> side == momentum || spot.pastMiddle(side) >= LEAN)
        .filter(side -> !ground.isSolid(here.step(side)))
        .filter(side -> !ground.maze.isWall(here.step(side).step(facing)))
        .min(Comparator.comparingInt(side -> -spot.pastMiddle(side)));
  }

  private boolean canStep(Direction way, Ground ground) {
    Spot next = spot.moved(way, SPEED);
    for (int x : new int[] {next.x() - GIRTH, next.x() + GIRTH - 1}) {
      for (int y : new int[] {next.y() - GIRTH, next.y() + GIRTH - 1}) {
        if (ground.isSolid(new Spot(x, y).tile())) {
          return false;
        }
      }
    }
    return true;
  }
}
