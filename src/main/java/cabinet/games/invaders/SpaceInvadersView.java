package cabinet.games.invaders;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.kit.Field;
import cabinet.kit.Figure;
import cabinet.kit.Stick;
import java.util.List;
import java.util.Optional;

/** Draws the siege under a blank sky, so that every shot and bomb stands out. */
final class SpaceInvadersView implements View<SpaceInvadersState, Stick.Order> {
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

  private final Stick.Keys keys = new Stick.Keys();

  @Override
  public Optional<Stick.Order> interpret(SpaceInvadersState siege, Input input) {
    return keys.interpret(input);
  }

  @Override
  public void draw(SpaceInvadersState siege, Canvas canvas) {
    Hud.statusLine(
        canvas,
        "SPACE INVADERS",
        Colour.LIME,
        Hud.item(
            "Wave",
            Math.min(siege.wave, SpaceInvadersState.WAVES) + "/" + SpaceInvadersState.WAVES),
        Field.lives(siege.lives),
        Hud.item("Score", siege.score));
    Canvas field = Field.of(canvas);
    drawGround(siege.bunkers, field);
    drawBlock(siege.block, field);
    if (siege.saucerHeading != 0) {
      SAUCER.draw(field, 0, siege.saucer - SpaceInvadersState.SAUCER_REACH, Colour.RED);
    }
    (siege.wrecked ? WRECK : CANNON)
        .draw(
            field,
            SpaceInvadersState.CANNON_TOP,
            siege.cannon - SpaceInvadersState.CANNON_REACH,
            siege.wrecked ? Colour.RED : Colour.YELLOW);
    siege.shots.forEach(
        shot -> field.put(shot.y / 2, shot.x, '┃', Style.of(Colour.WHITE).on(Colour.BLACK).bold()));
    siege.bombs.forEach(bomb -> BOMB.draw(field, bomb.y - 1, bomb.x, Colour.RED));
    siege.effects.draw(field);
    siege.breather.draw(field, 13, Colour.LIME);
    Field.hints(
        canvas,
        Hud.item("Left, Right", "glide"),
        Hud.item("Down", "stop"),
        Hud.item("Space", "fire"));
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

  private static void drawBlock(Block block, Canvas field) {
    for (int row = 0; row < Block.ROWS; row++) {
      Figure figure = INVADERS.get((row + 1) / 2).get(block.steps % 2);
      for (int column = 0; column < Block.COLUMNS; column++) {
        if (block.isAlive(row, column)) {
          figure.draw(field, block.yOf(row), block.xOf(column), ROW_COLOURS.get(row));
        }
      }
    }
  }
}
