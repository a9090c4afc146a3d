package cabinet.games.chickens;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.kit.Field;
import cabinet.kit.Figure;
import cabinet.kit.Stick;
import java.util.Optional;

/** Draws the raid against a field of stars. */
final class ChickenInvadersView implements View<ChickenInvadersState, Stick.Order> {
  private static final Colour[] PLUMAGE = {
    Colour.WHITE, Colour.YELLOW, new Colour(196), Colour.BLACK
  };
  private static final Figure WINGS_UP = new Figure("0 2 0|0#1#0| ### | 1 1 ", " \\&/", PLUMAGE);
  private static final Figure WINGS_DOWN = new Figure("  2  | #1# |0###0| 1 1 ", " /&\\", PLUMAGE);
  private static final String BOSS_HEAD = "      2 2 2      |      22222      |     #######     |";
  private static final String BOSS_FEET =
      "|    #########    |     #######     |      1   1      |     111 111     ";
  private static final Figure BOSS_UP =
      new Figure(
          BOSS_HEAD
              + "00   #3###3#   00|000  ##111##  000| 000####2####000 |  00#########00  "
              + BOSS_FEET,
          "       www|\\\\    (o v o)   //| \\\\__/ &&&&& \\_//|     \\_&&&&&_/|       ^   ^",
          PLUMAGE);
  private static final Figure BOSS_DOWN =
      new Figure(
          BOSS_HEAD
              + "     #3###3#     |   00##111##00   | 000####2####000 |0000#########0000"
              + BOSS_FEET,
          "       www|      (o v o)|  ___/ &&&&& \\__| //  \\_&&&&&_/ \\\\|       ^   ^",
          PLUMAGE);
  private static final Figure SHIP =
      new Figure("  #  | #0# |#####|# 1 #", "  ^|/=A=\\", Colour.WHITE, Colour.ORANGE);
  private static final Figure EGG = new Figure("#|#", "o");
  private static final Figure SPLAT = new Figure("     |##0##", " ~o~", Colour.YELLOW);
  private static final Figure DRUMSTICK = new Figure("## |##0", "o-=", Colour.WHITE);
  private static final Figure GIFT = new Figure("0 0|#0#|#0#", "[+]", Colour.YELLOW);
  private static final Style STAR = Style.of(Colour.SLATE);

  private final Stick.Keys keys = new Stick.Keys();

  @Override
  public Optional<Stick.Order> interpret(ChickenInvadersState raid, Input input) {
    return keys.interpret(input);
  }

  @Override
  public void draw(ChickenInvadersState raid, Canvas canvas) {
    Ship ship = raid.ship;
    Hud.statusLine(
        canvas,
        "CHICKEN INVADERS",
        Colour.ORANGE,
        Hud.item("Heat", ship.jammedTicks > 0 ? "TOO HOT!" : Hud.meter(ship.heat, Ship.HOTTEST, 8)),
        Hud.item(
            "Wave",
            Math.min(raid.wave, ChickenInvadersState.WAVES) + "/" + ChickenInvadersState.WAVES),
        Field.lives(raid.lives),
        Hud.item("Score", raid.score));
    Canvas field = Field.of(canvas);
    for (int star = 1; star <= 24 && Field.showsDots(field); star++) {
      field.put(star * star * 7 % field.rows(), star * 37 % field.columns(), '·', STAR);
    }
    raid.drops.forEach(drop -> drawDrop(drop, field));
    raid.flock.hens.forEach(hen -> drawHen(raid, hen, field));
    raid.rockets.forEach(rocket ->
        field.put(rocket.y / 2, rocket.x, '┃', Style.of(Colour.CYAN).on(Colour.BLACK).bold()));
    if (raid.lives > 0 && (ship.shieldTicks == 0 || raid.effects.beat(100))) {
      for (int copy = -Field.WIDTH; copy <= Field.WIDTH; copy += Field.WIDTH) {
        SHIP.draw(
            field, ship.y - 2, ship.x - 2 + copy, ship.jammedTicks > 0 ? Colour.RED : Colour.CYAN);
      }
    }
    raid.effects.draw(field);
    raid.breather.draw(field, 13, Colour.ORANGE);
    Field.hints(
        canvas, Hud.item("Arrows", "glide"), Hud.item("x", "stop"), Hud.item("Space", "fire"));
  }

  private static void drawHen(ChickenInvadersState raid, Hen hen, Canvas field) {
    boolean up = raid.effects.beat(hen.dive > 0 ? 100 : 300) == (hen.slot % 2 == 0);
    if (hen.boss) {
      (up ? BOSS_UP : BOSS_DOWN).draw(field, hen.y - 5, hen.x - 8, Colour.ORANGE);
      field.centred(
          0, Hud.meter(hen.health, Flock.BOSS_HEALTH * raid.wave / 5, 40), Style.of(Colour.RED));
    } else {
      (up ? WINGS_UP : WINGS_DOWN)
          .draw(field, hen.y - 2, hen.x - 2, hen.health > 1 ? Colour.VIOLET : Colour.RED);
    }
  }

  private static void drawDrop(Drop drop, Canvas field) {
    switch (drop.kind) {
      case EGG ->
          (drop.isSplat() ? SPLAT : EGG)
              .draw(
                  field,
                  drop.isSplat() ? drop.y : drop.y - 1,
                  drop.isSplat() ? drop.x - 2 : drop.x,
                  Colour.WHITE);
      case DRUMSTICK -> DRUMSTICK.draw(field, drop.y, drop.x - 1, Colour.BROWN);
      case GIFT -> GIFT.draw(field, drop.y - 1, drop.x - 1, Colour.GREEN);
    }
  }
}
