package cabinet.games.wombat.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Style;
import cabinet.games.wombat.Dingo;
import cabinet.games.wombat.Ground;
import cabinet.games.wombat.Maze;
import cabinet.games.wombat.Spot;
import cabinet.games.wombat.Wombat;
import cabinet.games.wombat.WombatState;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The maze in coloured half blocks, three dots each way to a tile. Creatures move dot by dot. */
final class HalfBlockMaze implements TextMaze {
  private static final int HEIGHT = TILE * Maze.SIZE.rows();

  /** A land's patterns, as rows of letters, and the colour of each letter. */
  private static final class Palette {
    final List<String> walls;
    final List<String> beyond;
    private final Colour[] byLetter = new Colour[128];

    Palette(List<String> walls, List<String> beyond, List<Integer> colours) {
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

  private static final Palette FOREST =
      new Palette(
          List.of("abb bbb bbc", "bab bbb cbc"),
          List.of("yyy yzy yyy", "zyy yyy yyz"),
          List.of(234, 52, 34, 28, 22, 22, 28, 244, 250, 180, 223));
  private static final Palette SPACE =
      new Palette(
          List.of("bbb bbb bbb", "bbb bab bbb", "bbb bbb bbb", "bbb cbc bbb"),
          List.of("yyy yyy yyy", "yyy yzy yyy", "yyy yyy yyy"),
          List.of(234, 52, 81, 61, 60, 18, 153, 133, 177, 180, 231));
  private static final Palette BEACH =
      new Palette(
          List.of("bbb bbb bbb", "bab aaa bcb", "bbb bbb bbb"),
          List.of("yyy yyy yyy", "yyy zzy yyy"),
          List.of(223, 217, 22, 71, 94, 32, 117, 240, 245, 94, 16));

  private static final String ROCK = "RR. Rrr rrr";
  private static final String RUBBLE = "... ... .R.";
  private static final List<String> BURST = List.of("R.R .R. R.R", ".r. r.r .r.");
  private static final Style LABEL = Style.of(Colour.BLACK).on(Colour.WHITE);
  private static final Colour COAT = new Colour(202);
  private static final Colour MUZZLE = new Colour(196);

  private final Animation animation;

  HalfBlockMaze(Animation animation) {
    this.animation = animation;
  }

  @Override
  public void draw(WombatState state, Canvas canvas, Optional<Cell> pointedAt) {
    Ground ground = state.ground;
    Palette palette =
        switch (ground.maze.land()) {
          case FOREST -> FOREST;
          case SPACE -> SPACE;
          case BEACH -> BEACH;
        };
    List<Cell> watched = state.watched();
    Maze.SIZE
        .cells()
        .forEach(tile -> {
          String pattern = patternOf(state, tile, palette);
          stamp(
              canvas,
              Spot.middleOf(tile),
              watched.contains(tile) ? pattern.replace('.', ',') : pattern,
              palette::of);
        });
    Colour glow = animation.tick() / 10 % 2 == 0 ? Colour.CYAN : Colour.WHITE;
    stamp(
        canvas,
        Spot.middleOf(ground.maze.find(Maze.EXIT)),
        "ggg gkg gkg",
        letter -> letter == 'g' ? glow : Colour.BLACK);
    pointedAt
        .filter(ground::isRock)
        .ifPresent(tile -> {
          Colour mark = state.canSmash(tile) ? Colour.GREEN : Colour.RED;
          stamp(
              canvas,
              Spot.middleOf(tile),
              state.canSmash(tile) ? "mmm m-m mmm" : "m-m -m- m-m",
              _ -> mark);
        });
    drawCreatures(state, canvas, palette);
    if (animation.isArriving(state)) {
      label(canvas, state.wombat.spot, "YOU", LABEL);
      label(canvas, Spot.middleOf(ground.maze.find(Maze.EXIT)), "EXIT", LABEL);
    }
  }

  @Override
  public List<Integer> tileRows(int row, int height) {
    int y = 2 * row - top(height);
    return List.of(Math.floorDiv(y, TILE), Math.floorDiv(y + 1, TILE));
  }

  private String patternOf(WombatState state, Cell tile, Palette palette) {
    if (state.ground.maze.isWall(tile)) {
      List<String> patterns = Scenery.isBeyond(tile) ? palette.beyond : palette.walls;
      return patterns.get(Scenery.variant(tile, patterns.size()));
    }
    if (state.ground.maze.at(tile) != Maze.ROCK) {
      return "... ... ...";
    }
    return animation.debris().stream()
        .filter(debris -> debris.tile().equals(tile))
        .map(debris -> BURST.get(BURST.size() * debris.age() / Animation.DEBRIS_TICKS))
        .findFirst()
        .orElse(state.ground.isRock(tile) ? ROCK : RUBBLE);
  }

  private void drawCreatures(WombatState state, Canvas canvas, Palette palette) {
    Wombat wombat = state.wombat;
    Dingo dingo = state.dingo;
    String hero =
        switch (animation.swipe().map(Animation.Swipe::way).orElse(wombat.facing)) {
          case NORTH -> "wWw www w-w";
          case EAST -> "www wwW w-w";
          case SOUTH -> "w-w www wWw";
          case WEST -> "www Www w-w";
        };
    stamp(
        canvas,
        wombat.spot,
        animation.swipe().isPresent() ? hero.replace('w', 'W') : hero,
        palette::of);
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

  /** Palette three rows of three letters round a point. A hyphen leaves its dot as it is. */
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
