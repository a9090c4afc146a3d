package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Sprite;
import cabinet.api.Text;
import cabinet.games.wombat.Stage.Ink;
import java.util.List;
import java.util.Optional;

/** The game in play, as sprites: the maze, the creatures, and the boards with the clock. */
final class MazeScene {
  private static final int BOARD_HEIGHT = 44;
  private static final int SHARDS = 8;

  private final WombatState journey;
  private final Stage stage;
  private final Scenery scenery;

  MazeScene(WombatState journey, Stage stage) {
    this.journey = journey;
    this.stage = stage;
    scenery = new Scenery(journey.ground.maze);
  }

  void draw(Optional<Cell> pointedAt, Backcloth floor, Backcloth ornaments) {
    Ground ground = journey.ground;
    floor.hang(
        stage,
        List.of(ground.maze, journey.age / Scenery.RIPPLE_TICKS),
        cloth -> scenery.drawGround(cloth, journey.age));
    for (Cell tile : journey.watched()) {
      stage.add(Icon.WATCHED.at(0, 0), tile);
    }
    ornaments.hang(stage, ground.maze, scenery::drawOrnaments);
    for (Cell tile : ground.maze.all(Maze.ROCK)) {
      stage.add(ground.isRock(tile) ? scenery.rock(tile) : scenery.rubble(), tile);
    }
    stage.add(scenery.exit(journey.age), ground.maze.find(Maze.EXIT));
    drawCreatures();
    journey.debris.forEach(this::drawDebris);
    pointedAt
        .filter(ground::isRock)
        .ifPresent(tile ->
            stage.add((journey.canSmash(tile) ? Icon.IN_REACH : Icon.OUT_OF_REACH).at(0, 0), tile));
    drawBoards();
    if (journey.fate != WombatState.Fate.RUNNING) {
      drawDefeat();
    } else if (journey.isArriving()) {
      drawName();
    }
  }

  private void drawCreatures() {
    Wombat wombat = journey.wombat;
    Dingo dingo = journey.dingo;
    int age = journey.age;
    Costume suit = journey.ground.maze.land() == Land.SPACE ? Costume.ASTRONAUT : Costume.WOMBAT;
    Sprite hero = wombat.moved ? suit.walking(wombat.facing, age) : suit.standing(wombat.facing);
    if (wombat.swipe > 0) {
      hero = suit.attacking(wombat.swipeWay, Wombat.SWIPE_TICKS - wombat.swipe);
    }
    stage.add(Stage.onMaze(hero, wombat.spot));
    boolean snapping =
        dingo.mood == Dingo.Mood.CHASING && dingo.spot.isWithin(2 * Spot.TILE, wombat.spot);
    Sprite monster =
        snapping
            ? Costume.DINGO.attacking(dingo.facing, age)
            : Costume.DINGO.walking(dingo.facing, dingo.isRunning() ? age : age / 2);
    // It is seen to climb over a rock.
    int climb = journey.ground.isRock(dingo.spot.tile()) ? 10 : 0;
    stage.add(Stage.onMaze(monster, dingo.spot).moved(0, -climb));
    if (dingo.mood != Dingo.Mood.PROWLING) {
      Icon thought = dingo.mood == Dingo.Mood.CHASING ? Icon.ALARM : Icon.PUZZLEMENT;
      stage.add(Stage.onMaze(thought.at(0, -38 - climb - age / 5 % 2 * 2), dingo.spot));
    }
  }

  /** Shards are thrown up and out of a cloud of dust, and fall back. */
  private void drawDebris(WombatState.Debris debris) {
    int ticks = journey.age - debris.since();
    stage.add(Icon.DUST.at(3 * ticks / WombatState.DEBRIS_TICKS, 0, 0).zoomed(3), debris.tile());
    Dice scatter = new Dice(Maze.SIZE.indexOf(debris.tile()));
    for (int shard = 0; shard < SHARDS; shard++) {
      int across = (2 * shard + 1 - SHARDS) * ticks / 2;
      int down = ticks * ticks / 2 - scatter.between(4, 9) * ticks;
      stage.add(scenery.shard(shard).moved(across, down), debris.tile());
    }
  }

  /** On a short canvas the boards move in over the outer wall. */
  private void drawBoards() {
    int top = Math.max(8, stage.cropY() - 8);
    stage.panel(12, top, 256, BOARD_HEIGHT);
    int after = stage.text(journey.stage() + "/" + journey.mazes.size(), 28, top + 13, 2, Ink.GREY);
    stage.text(journey.ground.maze.land().title(), after + 12, top + 13, 2, Ink.WHITE);

    stage.panel(336, top, 128, BOARD_HEIGHT);
    int elapsed = WombatState.CLOCK_UNITS - journey.clock();
    stage.add(
        Icon.CLOCK.at(
            elapsed * Icon.CLOCK_FACES / WombatState.CLOCK_UNITS % Icon.CLOCK_FACES, 356, top + 6));
    stage.text(
        Integer.toString(journey.clock()),
        400,
        top + 8,
        3,
        journey.isHurried() ? Ink.RED : Ink.GOLD);

    stage.panel(532, top, 256, BOARD_HEIGHT);
    stage.text("SCORE", 548, top + 13, 2, Ink.GREY);
    String score = Text.number(journey.score());
    stage.text(score, 772 - Stage.widthOf(score, 2), top + 13, 2, Ink.WHITE);

    int bottom = Stage.HEIGHT - top - BOARD_HEIGHT;
    drawAlertness(bottom);
    stage.panel(212, bottom, 576, BOARD_HEIGHT);
    int x = 230;
    for (Hud.Item hint :
        List.of(
            Hud.item("Arrows", "walk"),
            Hud.item("Click/Space", "smash"),
            Hud.item("Esc", "pause"))) {
      x = stage.text(hint.label(), x, bottom + 13, 2, Ink.GOLD) + 8;
      x = stage.text(hint.value(), x, bottom + 13, 2, Ink.GREY) + 32;
    }
  }

  private void drawAlertness(int top) {
    Dingo dingo = journey.dingo;
    int alertness =
        dingo.mood == Dingo.Mood.PROWLING ? 0 : dingo.mood == Dingo.Mood.CHASING ? 2 : 1;
    stage.panel(12, top, 184, BOARD_HEIGHT);
    stage.add(Icon.EYE.at(alertness, 28, top + 6));
    stage.text(
        Words.mood(dingo), 72, top + 13, 2, List.of(Ink.GREY, Ink.GOLD, Ink.RED).get(alertness));
  }

  private void drawName() {
    stage.panel(224, 256, 352, 88);
    stage.centred("Maze " + journey.stage() + " of " + journey.mazes.size(), 272, 2, Ink.GREY);
    stage.centred(journey.ground.maze.land().title(), 294, 4, Ink.GOLD);
  }

  /** It keeps clear of the wombat, so that the player sees what happened. */
  private void drawDefeat() {
    int top = journey.wombat.spot.tile().row() > Maze.SIZE.rows() / 2 ? 96 : 360;
    stage.panel(64, top, 672, 144);
    Sprite culprit =
        journey.fate == WombatState.Fate.CAUGHT
            ? Costume.DINGO.attacking(Direction.EAST, 0).zoomed(5).moved(84, top + 8)
            : Icon.CLOCK.at(96, top + 24).zoomed(6);
    stage.add(culprit);
    stage.text("GAME OVER", 228, top + 22, 7, Ink.RED);
    stage.text(Words.verdict(journey), 232, top + 100, 2, Ink.WHITE);
  }
}
