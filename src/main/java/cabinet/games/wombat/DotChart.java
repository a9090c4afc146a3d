package cabinet.games.wombat;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Style;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The maze in coloured half blocks, three dots each way to a tile. Creatures move dot by dot. */
final class DotChart implements Chart {
  private static final int HEIGHT = TILE * Maze.SIZE.rows();

  /** A land's patterns, as rows of letters, and the colour of each letter. */
  private static final class Paintbox {
    final List<String> walls;
    final List<String> beyond;
    private final Colour[] byLetter = new Colour[128];

    Paintbox(List<String> walls, List<String> beyond, List<Integer> colours) {
      this.walls = walls;
      this.beyond = beyond;
      IntStream.range(0, colours.size())
          .forEach(i -> byLetter[LETTERS.charAt(i)] = new Colour(colours.get(i)));
    }

    Colour of(int letter) {
      return byLetter[letter];
    }
  }

  /** Floor, watched floor, three for walls, two for beyond, two for rocks, two for the wombat. */
  private static final String LETTERS = ".,abcyzrRwW";

  private static final Paintbox FOREST =
      new Paintbox(
          List.of("abb bbb bbc", "bab bbb cbc"),
          List.of("yyy yzy yyy", "zyy yyy yyz"),
          List.of(234, 52, 34, 28, 22, 22, 28, 244, 250, 180, 223));
  private static final Paintbox SPACE =
      new Paintbox(
          List.of("bbb bbb bbb", "bbb bab bbb", "bbb bbb bbb", "bbb cbc bbb"),
          List.of("yyy yyy yyy", "yyy yzy yyy", "yyy yyy yyy"),
          List.of(234, 52, 81, 61, 60, 18, 153, 133, 177, 180, 231));
  private static final Paintbox BEACH =
      new Paintbox(
          List.of("bbb bbb bbb", "bab aaa bcb", "bbb bbb bbb"),
          List.of("yyy yyy yyy", "yyy zzy yyy"),
          List.of(223, 217, 22, 71, 94, 32, 117, 240, 245, 94, 16));

  private static final String ROCK = "RR. Rrr rrr";
  private static final String RUBBLE = "... ... .R.";
  private static final List<String> BURST = List.of("R.R .R. R.R", ".r. r.r .r.");
  private static final Style LABEL = Style.of(Colour.BLACK).on(Colour.WHITE);
  private static final Colour COAT = new Colour(202);
  private static final Colour MUZZLE = new Colour(196);

  @Override
  public void draw(WombatState journey, Canvas canvas, Optional<Cell> pointedAt) {
    Ground ground = journey.ground;
    Paintbox paints =
        switch (ground.maze.land()) {
          case FOREST -> FOREST;
          case SPACE -> SPACE;
          case BEACH -> BEACH;
        };
    List<Cell> watched = journey.watched();
    Maze.SIZE
        .cells()
        .forEach(tile -> {
          String pattern = patternOf(journey, tile, paints);
          stamp(
              canvas,
              Spot.middleOf(tile),
              watched.contains(tile) ? pattern.replace('.', ',') : pattern,
              paints::of);
        });
    Colour glow = journey.age / 10 % 2 == 0 ? Colour.CYAN : Colour.WHITE;
    stamp(
        canvas,
        Spot.middleOf(ground.maze.find(Maze.EXIT)),
        "ggg gkg gkg",
        letter -> letter == 'g' ? glow : Colour.BLACK);
    pointedAt
        .filter(ground::isRock)
        .ifPresent(tile -> {
          Colour mark = journey.canSmash(tile) ? Colour.GREEN : Colour.RED;
          stamp(
              canvas,
              Spot.middleOf(tile),
              journey.canSmash(tile) ? "mmm m-m mmm" : "m-m -m- m-m",
              _ -> mark);
        });
    drawCreatures(journey, canvas, paints);
    if (journey.isArriving()) {
      label(canvas, journey.wombat.spot, "YOU", LABEL);
      label(canvas, Spot.middleOf(ground.maze.find(Maze.EXIT)), "EXIT", LABEL);
    }
  }

  @Override
  public List<Integer> tileRows(int row, int height) {
    int y = 2 * row - top(height);
    return List.of(Math.floorDiv(y, TILE), Math.floorDiv(y + 1, TILE));
  }

  private static String patternOf(WombatState journey, Cell tile, Paintbox paints) {
    if (journey.ground.maze.isWall(tile)) {
      List<String> patterns = Scenery.isBeyond(tile) ? paints.beyond : paints.walls;
      return patterns.get(Scenery.whim(tile, patterns.size()));
    }
    if (journey.ground.maze.at(tile) != Maze.ROCK) {
      return "... ... ...";
    }
    return journey.debris.stream()
        .filter(debris -> debris.tile().equals(tile))
        .map(debris ->
            BURST.get(BURST.size() * (journey.age - debris.since()) / WombatState.DEBRIS_TICKS))
        .findFirst()
        .orElse(journey.ground.isRock(tile) ? ROCK : RUBBLE);
  }

  private static void drawCreatures(WombatState journey, Canvas canvas, Paintbox paints) {
    Wombat wombat = journey.wombat;
    Dingo dingo = journey.dingo;
    String hero =
        switch (wombat.swipe > 0 ? wombat.swipeWay : wombat.facing) {
          case NORTH -> "wWw www w-w";
          case EAST -> "www wwW w-w";
          case SOUTH -> "w-w www wWw";
          case WEST -> "www Www w-w";
        };
    stamp(canvas, wombat.spot, wombat.swipe > 0 ? hero.replace('w', 'W') : hero, paints::of);
    String monster =
        switch (dingo.facing) {
          case NORTH -> "-m- ccc c-c";
          case EAST -> "c-c ccm c-c";
          case SOUTH -> "c-c ccc -m-";
          case WEST -> "c-c mcc c-c";
        };
    stamp(canvas, dingo.spot, monster, letter -> letter == 'c' ? COAT : MUZZLE);
    if (dingo.mood == Dingo.Mood.CHASING) {
      label(canvas, dingo.spot, "!", Style.of(Colour.WHITE).on(MUZZLE));
    } else if (dingo.mood != Dingo.Mood.PROWLING) {
      label(canvas, dingo.spot, "?", Style.of(Colour.BLACK).on(Colour.YELLOW));
    }
  }

  private static void label(Canvas canvas, Spot above, String text, Style style) {
    int row = Math.floorDiv(top(canvas.rows()) + dots(above.y()) - 1, 2) - 1;
    canvas.text(row, dots(above.x()) - text.length() / 2, text, style.bold());
  }

  /** Paints three rows of three letters round a point. A hyphen leaves its dot as it is. */
  private static void stamp(
      Canvas canvas, Spot middle, String pattern, IntFunction<Colour> colours) {
    int y = top(canvas.rows()) + dots(middle.y()) - 1;
    int x = dots(middle.x()) - 1;
    for (int down = 0; down < TILE; down++) {
      for (int across = 0; across < TILE; across++) {
        char letter = pattern.charAt(down * (TILE + 1) + across);
        if (letter != '-') {
          canvas.dot(y + down, x + across, colours.apply(letter));
        }
      }
    }
  }

  private static int dots(int units) {
    return units * TILE / Spot.TILE;
  }

  /** A standard screen is one dot too short, and loses that from the outer wall. */
  private static int top(int height) {
    return (2 * height - HEIGHT) / 2;
  }
}
