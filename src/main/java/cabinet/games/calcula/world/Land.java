package cabinet.games.calcula.world;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Size;
import cabinet.games.calcula.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One region's map, what stands on it, and where the hero is. */
public final class Land {
  public static final Size SIZE = new Size(11, 26);
  public static final Cell START = new Cell(0, 0);
  public static final char FLOOR = '.';
  public static final char HERO = 'P';

  /** For a region's creatures, in their order. */
  private static final String FOE_GLYPHS = "@%&B";

  public final Region region;
  public final List<Sight> sights = new ArrayList<>();
  public final List<Foe> foes = new ArrayList<>();
  public Cell hero = START;
  public Direction facing = Direction.EAST;

  /** The floor and scenery, in reading order. */
  private final String ground;

  Land(Region region, String ground) {
    this.region = region;
    this.ground = ground;
  }

  public char groundAt(Cell cell) {
    return ground.charAt(SIZE.indexOf(cell));
  }

  public Optional<Sight> sightAt(Cell cell) {
    return sights.stream().filter(sight -> sight.at().equals(cell)).findFirst();
  }

  public Foe foeAt(Cell cell) {
    return foes.stream().filter(foe -> foe.at.equals(cell)).findFirst().orElseThrow();
  }

  public boolean isOpen(Cell cell) {
    return SIZE.contains(cell) && groundAt(cell) == FLOOR && sightAt(cell).isEmpty();
  }

  public Cell ahead() {
    return hero.step(facing);
  }

  /** The way to a neighbour: the one that is faced, or else the first clockwise from the top. */
  public Optional<Direction> wayToNeighbour() {
    return Stream.concat(Stream.of(facing), Direction.ALL.stream())
        .filter(way -> sightAt(hero.step(way)).isPresent())
        .findFirst();
  }

  /** How many creatures must still be freed before the boss will fight. */
  public int guards() {
    return Math.max(0, foes.size() - 1);
  }

  /** Takes a freed creature off the map. A boss leaves a gate. */
  public void free(Foe foe) {
    foes.remove(foe);
    sights.remove(new Sight(Sight.Kind.FOE, foe.at));
    if (foe.creature == region.boss()) {
      sights.add(new Sight(Sight.Kind.GATE, foe.at));
    }
  }

  public char glyphOf(Sight sight) {
    return sight.kind() == Sight.Kind.FOE
        ? FOE_GLYPHS.charAt(region.creatures().indexOf(foeAt(sight.at()).creature))
        : sight.kind().glyph;
  }

  public char glyphAt(Cell cell) {
    return cell.equals(hero) ? HERO : sightAt(cell).map(this::glyphOf).orElse(groundAt(cell));
  }

  public Message titleOf(Sight sight) {
    return sight.kind() == Sight.Kind.FOE
        ? foeAt(sight.at()).creature.title()
        : Message.of(Message.key(sight.kind(), "name"));
  }

  /** The sights, the nearest on foot first. */
  public List<Sight> byDistance() {
    Distances walk = new Distances(SIZE, List.of(hero), this::isOpen);
    return sights.stream().sorted(Comparator.comparingInt(sight -> stepsTo(sight, walk))).toList();
  }

  /** The fewest steps to a cell beside a sight. */
  static int stepsTo(Sight sight, Distances walk) {
    return Direction.ALL.stream()
        .mapToInt(way -> walk.from(sight.at().step(way)))
        .min()
        .orElseThrow();
  }

  /** A shortest walk up to a sight, with few turns. */
  public List<Direction> routeTo(Sight sight) {
    Distances left = new Distances(SIZE, List.of(sight.at()), this::isOpen);
    List<Direction> route = new ArrayList<>();
    Direction last = facing;
    for (Cell at = hero; left.from(at) > 1; at = at.step(last)) {
      Cell here = at;
      last =
          Stream.concat(Stream.of(last), Direction.ALL.stream())
              .filter(way -> left.from(here.step(way)) < left.from(here))
              .findFirst()
              .orElseThrow();
      route.add(last);
    }
    return route;
  }
}
