package cabinet.games.calcula.world;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Distances;
import java.util.List;
import java.util.Optional;

/** Lays out a region from the seed alone, so that a class shares one world however it plays. */
public final class LandGenerator {
  private static final int OF_EACH_CREATURE = 2;
  private static final int CLUMPS = 12;

  /** No cell is beside two sights, so it is always plain which one is met. */
  private static final int ELBOW_ROOM = 3;

  private static final int CLEARING = 5;

  private final Dice dice;
  private final Land land;

  private LandGenerator(Region region, Dice dice) {
    this.dice = dice;
    land = new Land(region, ground(region.scenery()));
  }

  public static Land lay(Region region, long seed) {
    Dice dice = new Dice(new Dice(seed).nextLong() + region.number());
    while (true) {
      LandGenerator attempt = new LandGenerator(region, dice);
      if (attempt.populate() && attempt.isConnected()) {
        return attempt.land;
      }
    }
  }

  private String ground(String scenery) {
    char[] cells = String.valueOf(Land.FLOOR).repeat(Land.SIZE.area()).toCharArray();
    for (int clump = 0; clump < CLUMPS; clump++) {
      Cell cell = anywhere(0, Land.SIZE.columns());
      for (int left = dice.between(4, 8); left > 0; left--) {
        if (Land.SIZE.contains(cell) && cell.distanceTo(Land.START) > CLEARING) {
          cells[Land.SIZE.indexOf(cell)] = scenery.charAt(clump % scenery.length());
        }
        cell = cell.step(dice.pick(Direction.ALL));
      }
    }
    return new String(cells);
  }

  /** Creatures grow stronger from left to right, with the boss at the far side. */
  private boolean populate() {
    List<Creature> creatures = land.region.creatures();
    boolean placed = place(land.region.boss(), 24, 26);
    for (int i = 0; i < (creatures.size() - 1) * OF_EACH_CREATURE; i++) {
      int rank = i / OF_EACH_CREATURE;
      placed &= place(creatures.get(rank), 2 + 7 * rank, 9 + 7 * rank);
    }
    return placed
        && place(Sight.Kind.SHOP, 5, 19).isPresent()
        && place(Sight.Kind.SIGN, 1, 5).isPresent()
        && place(Sight.Kind.CHEST, 0, 13).isPresent()
        && place(Sight.Kind.CHEST, 13, 26).isPresent();
  }

  private boolean place(Creature creature, int fromColumn, int toColumn) {
    return place(Sight.Kind.FOE, fromColumn, toColumn)
        .map(at -> land.foes.add(new Foe(creature, at)))
        .isPresent();
  }

  private Optional<Cell> place(Sight.Kind kind, int fromColumn, int toColumn) {
    for (int tries = 0; tries < 20; tries++) {
      Cell cell = anywhere(fromColumn, toColumn);
      if (land.isOpen(cell)
          && cell.distanceTo(Land.START) >= CLEARING
          && land.sights.stream().allMatch(sight -> sight.at().distanceTo(cell) >= ELBOW_ROOM)) {
        land.sights.add(new Sight(kind, cell));
        return Optional.of(cell);
      }
    }
    return Optional.empty();
  }

  private boolean isConnected() {
    Distances walk = new Distances(Land.SIZE, List.of(Land.START), land::isOpen);
    return land.sights.stream()
        .allMatch(sight -> Land.stepsTo(sight, walk) != Distances.UNREACHABLE);
  }

  private Cell anywhere(int fromColumn, int toColumn) {
    return new Cell(dice.below(Land.SIZE.rows()), dice.between(fromColumn, toColumn - 1));
  }
}
