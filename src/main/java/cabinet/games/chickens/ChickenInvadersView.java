package cabinet.games.chickens;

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

/** Draws the flock and the ship against a field of stars. */
final class ChickenInvadersView implements View<ChickenInvadersState, Stick.Command> {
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

  private final Effects effects = new Effects(ChickenInvaders.PACE);
  private final StickControls controls = new StickControls(ChickenInvaders.PACE);

  @Override
  public Optional<Stick.Command> act(ChickenInvadersState state, Action action) {
    return Optional.of(controls.act(action));
  }

  @Override
  public List<Stick.Command> hold(ChickenInvadersState state, List<Action> held) {
    Ship ship = state.ship;
    return controls.hold(
        ship.stick,
        held,
        way -> ship.canMove(way.rows()),
        ship.canFireNextTick() && !state.intermission.isOn());
  }

  @Override
  public Optional<Stick.Command> letGo(ChickenInvadersState state) {
    return controls.letGo();
  }

  @Override
  public void follow(ChickenInvadersState state, long ticks, List<Event> events) {
    effects.advanceTo(ticks);
    for (Event event : events) {
      if (event instanceof ChickenInvadersCue cue) {
        show(cue);
      }
    }
  }

  @Override
  public int memoryMillis() {
    return Effects.LONGEST_MILLIS;
  }

  private void show(ChickenInvadersCue cue) {
    switch (cue) {
      case ChickenInvadersCue.HenWounded(Cell dot) -> effects.burst(dot, 2, Colour.YELLOW);
      case ChickenInvadersCue.HenKilled(Cell dot, boolean boss) ->
          effects.burst(dot, boss ? 14 : 4, Colour.RED);
      case ChickenInvadersCue.GunUpgraded(Cell dot, int gun) ->
          effects.label(above(dot), gun == Ship.BEST_GUN ? "SPREAD!" : "DOUBLE!", Colour.CYAN);
      case ChickenInvadersCue.PrizeCaught(Cell dot, int points) ->
          effects.label(above(dot), "+" + points, Colour.YELLOW);
      case ChickenInvadersCue.ShipLost(Cell dot) -> effects.burst(dot, 8, Colour.ORANGE);
    }
  }

  private static Cell above(Cell ship) {
    return new Cell(ship.row() - 2, ship.column());
  }

  @Override
  public void draw(ChickenInvadersState state, Canvas canvas) {
    Ship ship = state.ship;
    Hud.statusLine(
        canvas,
        "CHICKEN INVADERS",
        Colour.ORANGE,
        Hud.item("Heat", ship.jammedTicks > 0 ? "TOO HOT!" : Hud.meter(ship.heat, Ship.HOTTEST, 8)),
        Hud.item(
            "Wave",
            Math.min(state.wave, ChickenInvadersState.WAVES) + "/" + ChickenInvadersState.WAVES),
        Field.lives(state.lives),
        Hud.item("Score", state.score));
    Canvas field = Field.of(canvas);
    for (int star = 1; star <= 24 && Field.showsDots(field); star++) {
      field.put(star * star * 7 % field.rows(), star * 37 % field.columns(), '·', STAR);
    }
    state.drops.forEach(drop -> drawDrop(drop, field));
    state.flock.hens.forEach(hen -> drawHen(state, hen, field));
    state.rockets.forEach(rocket ->
        field.put(rocket.y / 2, rocket.x, '┃', Style.of(Colour.CYAN).on(Colour.BLACK).bold()));
    if (state.lives > 0 && (ship.shieldTicks == 0 || effects.blink(100))) {
      for (int copy = -Field.WIDTH; copy <= Field.WIDTH; copy += Field.WIDTH) {
        SHIP.draw(
            field, ship.y - 2, ship.x - 2 + copy, ship.jammedTicks > 0 ? Colour.RED : Colour.CYAN);
      }
    }
    effects.draw(field);
    if (state.intermission.isOn()) {
      Hud.banner(field, 13, Colour.ORANGE, headline(state));
    }
    Hud.hints(canvas, ConsoleActions.after(ChickenInvaders.ACTIONS));
  }

  private static String headline(ChickenInvadersState state) {
    String flock =
        switch (state.flock.formation) {
          case ROW -> "THE LONG ROW";
          case WEAVE -> "THE WEAVERS";
          case RINGS -> "RING-A-RING";
          case WEDGE -> "THE DIVE BOMBERS";
          case BOSS -> "MOTHER HEN";
        };
    return state.ship.isJustReplaced() ? "SCRAMBLED!" : "WAVE " + state.wave + ": " + flock;
  }

  private void drawHen(ChickenInvadersState state, Hen hen, Canvas field) {
    boolean up = effects.blink(hen.dive > 0 ? 100 : 300) == (hen.slot % 2 == 0);
    if (hen.boss) {
      (up ? BOSS_UP : BOSS_DOWN).draw(field, hen.y - 5, hen.x - 8, Colour.ORANGE);
      field.centred(
          0, Hud.meter(hen.health, Flock.BOSS_HEALTH * state.wave / 5, 40), Style.of(Colour.RED));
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
