package cabinet.games.invaders;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Event;
import cabinet.api.Hud;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.kit.Effects;
import cabinet.kit.Field;
import cabinet.kit.Figure;
import cabinet.kit.Stick;
import cabinet.kit.StickControls;
import java.util.List;
import java.util.Optional;

/** Draws the invaders under a blank sky, so that every shot and bomb stands out. */
final class SpaceInvadersView implements View<SpaceInvadersState, Stick.Command> {
  /** For each kind of invader, from the top, its two steps. */
  private static final List<List<Figure>> INVADERS =
      List.of(
          List.of(
              new Figure("  #  | ### |# # #", " (\") "), new Figure("  #  | ### | # # ", " )\"( ")),
          List.of(
              new Figure("#   #|#####| # # ", "\\o.o/"), new Figure(" # # |#####|#   #", "/o.o\\")),
          List.of(
              new Figure("#####|# # #|## ##", "<@@@>"), new Figure("#####|# # #| ### ", ">@@@<")));

  private static final List<Colour> ROW_COLOURS =
      List.of(Colour.PINK, Colour.VIOLET, Colour.CYAN, Colour.GREEN, Colour.GREEN);
  private static final Figure CANNON = new Figure("  0  | ### |#####", "  ^|[===]", Colour.WHITE);
  private static final Figure WRECK = new Figure("     |#  # |## ##", "_*#*_");
  private static final Figure SAUCER =
      new Figure("  111  |#0#0#0#| ##### ", "<=O=O=>", Colour.YELLOW, Colour.CYAN);
  private static final Figure BOMB = new Figure("#|0", "%", Colour.YELLOW);

  /** One way to stop is enough for the hints. */
  private static final List<Action> HINTS =
      ConsoleActions.after(SpaceInvaders.ACTIONS).stream()
          .filter(action -> !action.equals(StickControls.STOP))
          .toList();

  private final Effects effects = new Effects(SpaceInvaders.PACE);
  private final StickControls controls = new StickControls(SpaceInvaders.PACE);

  @Override
  public Optional<Stick.Command> act(SpaceInvadersState state, Action action) {
    return Optional.of(controls.act(action));
  }

  @Override
  public List<Stick.Command> hold(SpaceInvadersState state, List<Action> held) {
    return controls.hold(
        state.stick,
        held,
        way -> way.rows() == 0 && state.canMove(way.columns()),
        state.canFire() && !state.intermission.isOn());
  }

  @Override
  public Optional<Stick.Command> letGo(SpaceInvadersState state) {
    return controls.letGo();
  }

  @Override
  public void follow(SpaceInvadersState state, long ticks, List<Event> events) {
    effects.advanceTo(ticks);
    for (Event event : events) {
      if (event instanceof SpaceInvadersCue cue) {
        show(cue);
      }
    }
  }

  @Override
  public int memoryMillis() {
    return Effects.LONGEST_MILLIS;
  }

  private void show(SpaceInvadersCue cue) {
    switch (cue) {
      case SpaceInvadersCue.InvaderShot(Cell dot) -> effects.burst(dot, 3, Colour.LIME);
      case SpaceInvadersCue.SaucerShot(Cell dot, int points) -> {
        effects.burst(dot, 5, Colour.RED);
        effects.label(dot, "+" + points, Colour.YELLOW);
      }
      case SpaceInvadersCue.ShotStopped(Cell dot) -> effects.burst(dot, 1, Colour.GREY);
      case SpaceInvadersCue.CannonHit(Cell dot) -> effects.burst(dot, 7, Colour.ORANGE);
    }
  }

  @Override
  public void draw(SpaceInvadersState state, Canvas canvas) {
    Hud.statusLine(
        canvas,
        "SPACE INVADERS",
        Colour.LIME,
        Hud.item(
            "Wave",
            Math.min(state.wave, SpaceInvadersState.WAVES) + "/" + SpaceInvadersState.WAVES),
        Field.lives(state.lives),
        Hud.item("Score", state.score));
    Canvas field = Field.of(canvas);
    drawGround(state.bunkers, field);
    drawBlock(state.block, state.block.isOnOddStep(state.wave), field);
    if (state.saucerHeading != 0) {
      SAUCER.draw(field, 0, state.saucer - SpaceInvadersState.SAUCER_REACH, Colour.RED);
    }
    (state.wrecked ? WRECK : CANNON)
        .draw(
            field,
            SpaceInvadersState.CANNON_TOP,
            state.cannon - SpaceInvadersState.CANNON_REACH,
            state.wrecked ? Colour.RED : Colour.YELLOW);
    state.shots.forEach(
        shot -> field.put(shot.y / 2, shot.x, '┃', Style.of(Colour.WHITE).on(Colour.BLACK).bold()));
    state.bombs.forEach(bomb -> BOMB.draw(field, bomb.y - 1, bomb.x, Colour.RED));
    effects.draw(field);
    if (state.intermission.isOn()) {
      Hud.banner(field, 13, Colour.LIME, state.hasWaveBegun() ? "HIT!" : "WAVE " + state.wave);
    }
    Hud.hints(canvas, HINTS);
  }

  private static void drawGround(Bunkers bunkers, Canvas field) {
    for (int x = 0; x < Field.WIDTH; x++) {
      for (int y = Bunkers.TOP; y < Bunkers.TOP + Bunkers.HEIGHT; y++) {
        if (bunkers.stands(y, x)) {
          field.dot(y, x, Colour.BLUE);
        }
      }
      if (Field.showsDots(field)) {
        field.dot(Field.HEIGHT - 1, x, Colour.SLATE);
      }
    }
  }

  private static void drawBlock(Block block, boolean oddStep, Canvas field) {
    for (int row = 0; row < Block.ROWS; row++) {
      Figure figure = INVADERS.get((row + 1) / 2).get(oddStep ? 1 : 0);
      for (int column = 0; column < Block.COLUMNS; column++) {
        if (block.isAlive(row, column)) {
          figure.draw(field, block.yOf(row), block.xOf(column), ROW_COLOURS.get(row));
        }
      }
    }
  }
}
