package cabinet.games.wombat.view;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Sprite;
import cabinet.api.Text;
import cabinet.games.wombat.Dingo;
import cabinet.games.wombat.Ground;
import cabinet.games.wombat.Land;
import cabinet.games.wombat.Maze;
import cabinet.games.wombat.Spot;
import cabinet.games.wombat.Wombat;
import cabinet.games.wombat.WombatState;
import cabinet.games.wombat.view.SpriteBatch.Ink;
import java.util.List;
import java.util.Optional;

/** The game in play, as sprites: the maze, the creatures, and the boards with the clock. */
final class PixelMaze {
  private static final int BOARD_HEIGHT = 44;
  private static final int SHARDS = 8;

  private final WombatState state;
  private final Animation animation;
  private final Hints hints;
  private final SpriteBatch batch;
  private final Scenery scenery;

  PixelMaze(WombatState state, Animation animation, Hints hints, SpriteBatch batch) {
    this.state = state;
    this.animation = animation;
    this.hints = hints;
    this.batch = batch;
    scenery = new Scenery(state.ground.maze);
  }

  void draw(Optional<Cell> pointedAt, CachedLayer floor, CachedLayer ornaments) {
    Ground ground = state.ground;
    floor.addTo(
        batch,
        List.of(ground.maze, animation.tick() / Scenery.RIPPLE_TICKS),
        layer -> scenery.drawGround(layer, animation.tick()));
    for (Cell tile : state.watched()) {
      batch.add(Icon.WATCHED.at(0, 0), tile);
    }
    ornaments.addTo(batch, ground.maze, scenery::drawOrnaments);
    for (Cell tile : ground.maze.all(Maze.ROCK)) {
      batch.add(ground.isRock(tile) ? scenery.rock(tile) : scenery.rubble(), tile);
    }
    batch.add(scenery.exit(animation.tick()), ground.maze.find(Maze.EXIT));
    drawCreatures();
    animation.debris().forEach(this::drawDebris);
    pointedAt
        .filter(ground::isRock)
        .ifPresent(tile ->
            batch.add((state.canSmash(tile) ? Icon.IN_REACH : Icon.OUT_OF_REACH).at(0, 0), tile));
    drawBoards();
    if (state.fate != WombatState.Fate.RUNNING) {
      drawDefeat();
    } else if (animation.isArriving(state)) {
      drawName();
    }
  }

  private void drawCreatures() {
    Wombat wombat = state.wombat;
    Dingo dingo = state.dingo;
    int age = animation.tick();
    CreatureSheet suit =
        state.ground.maze.land() == Land.SPACE ? CreatureSheet.ASTRONAUT : CreatureSheet.WOMBAT;
    Sprite hero =
        animation
            .swipe()
            .map(swipe -> suit.attacking(swipe.way(), swipe.age()))
            .orElse(wombat.moved ? suit.walking(wombat.facing, age) : suit.standing(wombat.facing));
    batch.add(SpriteBatch.onMaze(hero, wombat.spot));
    boolean snapping =
        dingo.mood == Dingo.Mood.CHASING && dingo.spot.isWithin(2 * Spot.TILE, wombat.spot);
    Sprite monster =
        snapping
            ? CreatureSheet.DINGO.attacking(dingo.facing, age)
            : CreatureSheet.DINGO.walking(dingo.facing, dingo.isRunning() ? age : age / 2);
    // It is seen to climb over a rock.
    int climb = state.ground.isRock(dingo.spot.tile()) ? 10 : 0;
    batch.add(SpriteBatch.onMaze(monster, dingo.spot).moved(0, -climb));
    if (dingo.mood != Dingo.Mood.PROWLING) {
      Icon thought = dingo.mood == Dingo.Mood.CHASING ? Icon.ALARM : Icon.PUZZLEMENT;
      batch.add(SpriteBatch.onMaze(thought.at(0, -38 - climb - age / 5 % 2 * 2), dingo.spot));
    }
  }

  /** Shards are thrown up and out of a cloud of dust, and fall back. */
  private void drawDebris(Animation.Debris debris) {
    int ticks = debris.age();
    batch.add(Icon.DUST.at(3 * ticks / Animation.DEBRIS_TICKS, 0, 0).zoomed(3), debris.tile());
    Dice scatter = new Dice(Maze.SIZE.indexOf(debris.tile()));
    for (int shard = 0; shard < SHARDS; shard++) {
      int across = (2 * shard + 1 - SHARDS) * ticks / 2;
      int down = ticks * ticks / 2 - scatter.between(4, 9) * ticks;
      batch.add(scenery.shard(shard).moved(across, down), debris.tile());
    }
  }

  /** On a short canvas the boards move in over the outer wall. */
  private void drawBoards() {
    int top = Math.max(8, batch.cropY() - 8);
    batch.panel(12, top, 256, BOARD_HEIGHT);
    int after =
        batch.text(state.mazeNumber() + "/" + state.mazes.size(), 28, top + 13, 2, Ink.GREY);
    batch.text(WombatText.title(state.ground.maze.land()), after + 12, top + 13, 2, Ink.WHITE);

    batch.panel(336, top, 128, BOARD_HEIGHT);
    int elapsed = WombatState.CLOCK_UNITS - state.clock();
    batch.add(
        Icon.CLOCK.at(
            elapsed * Icon.CLOCK_FACES / WombatState.CLOCK_UNITS % Icon.CLOCK_FACES, 356, top + 6));
    batch.text(
        Integer.toString(state.clock()), 400, top + 8, 3, state.isHurried() ? Ink.RED : Ink.GOLD);

    batch.panel(532, top, 256, BOARD_HEIGHT);
    batch.text("SCORE", 548, top + 13, 2, Ink.GREY);
    String score = Text.number(state.score());
    batch.text(score, 772 - SpriteBatch.widthOf(score, 2), top + 13, 2, Ink.WHITE);

    int bottom = SpriteBatch.HEIGHT - top - BOARD_HEIGHT;
    drawAlertness(bottom);
    batch.panel(212, bottom, 576, BOARD_HEIGHT);
    int x = 230;
    for (Hud.Item hint : hints.inMazeBriefly()) {
      x = batch.text(hint.label(), x, bottom + 13, 2, Ink.GOLD) + 8;
      x = batch.text(hint.value(), x, bottom + 13, 2, Ink.GREY) + 32;
    }
  }

  private void drawAlertness(int top) {
    Dingo dingo = state.dingo;
    int alertness =
        dingo.mood == Dingo.Mood.PROWLING ? 0 : dingo.mood == Dingo.Mood.CHASING ? 2 : 1;
    batch.panel(12, top, 184, BOARD_HEIGHT);
    batch.add(Icon.EYE.at(alertness, 28, top + 6));
    batch.text(
        WombatText.mood(dingo),
        72,
        top + 13,
        2,
        List.of(Ink.GREY, Ink.GOLD, Ink.RED).get(alertness));
  }

  private void drawName() {
    batch.panel(224, 256, 352, 88);
    batch.centred("Maze " + state.mazeNumber() + " of " + state.mazes.size(), 272, 2, Ink.GREY);
    batch.centred(WombatText.title(state.ground.maze.land()), 294, 4, Ink.GOLD);
  }

  /** It keeps clear of the wombat, so that the player sees what happened. */
  private void drawDefeat() {
    int top = state.wombat.spot.tile().row() > Maze.SIZE.rows() / 2 ? 96 : 360;
    batch.panel(64, top, 672, 144);
    Sprite culprit =
        state.fate == WombatState.Fate.CAUGHT
            ? CreatureSheet.DINGO.attacking(Direction.EAST, 0).zoomed(5).moved(84, top + 8)
            : Icon.CLOCK.at(96, top + 24).zoomed(6);
    batch.add(culprit);
    batch.text("GAME OVER", 228, top + 22, 7, Ink.RED);
    batch.text(WombatText.verdict(state), 232, top + 100, 2, Ink.WHITE);
  }
}
