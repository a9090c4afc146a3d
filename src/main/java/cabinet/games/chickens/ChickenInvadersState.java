package cabinet.games.chickens;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.kit.Field;
import cabinet.kit.Intermission;
import cabinet.kit.Stick;
import cabinet.kit.Stride;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** Chicken Invaders' state and rules, measured in dots. */
public final class ChickenInvadersState {
  static final int WAVES = 10;
  static final int ROCKET_DOTS_A_TICK = 2;

  /** Harm must come closer to the ship than food need. */
  static final int HARM_REACH = 1;

  private static final int CATCH_REACH = 3;
  private static final int KILLS_PER_GIFT = 18;

  final Ship ship = new Ship();
  final List<Ship.Rocket> rockets = new ArrayList<>();
  final List<Drop> drops = new ArrayList<>();
  final Intermission intermission = new Intermission();
  Flock flock = new Flock(1);
  int wave = 1;
  int lives = 3;
  long score;
  int ticksToEgg = 30;

  private final Dice dice;
  private final Difficulty difficulty;
  private final Stride fall = new Stride();
  private int kills;

  ChickenInvadersState(Dice dice, Difficulty difficulty) {
    this.dice = dice;
    this.difficulty = difficulty;
  }

  /** In hundredths of a dot a second. */
  int fallSpeed() {
    return difficulty.pick(1100, 1400, 1900) + 80 * wave;
  }

  void tick(List<Stick.Command> commands, Consumer<Event> events) {
    ship.stick.apply(commands, ChickenInvaders.PACE);
    if (intermission.holds(ChickenInvaders.PACE, !commands.isEmpty())) {
      return;
    }
    if (flock.age % 2 == 0 || !isStuck()) {
      ship.move();
    }
    ship.workGun(rockets, events);
    flock.fly(ship.x, dice);
    rockets.removeIf(rocket -> flies(rocket, events));
    boolean falls = fall.isDue(ChickenInvaders.PACE, fallSpeed());
    drops.removeIf(drop -> drop.age(falls) || isCaught(drop, events));
    if (flock.hens.isEmpty()) {
      nextWaveOnceFed(events);
    } else {
      lay();
    }
    if (flock.hasLanded() || (ship.shieldTicks == 0 && isHit())) {
      crash(events);
    }
  }

  private boolean isStuck() {
    return drops.stream().anyMatch(drop -> drop.isSplat() && ship.isWithin(2, drop.y, drop.x));
  }

  private boolean isHit() {
    return drops.stream()
            .anyMatch(drop ->
                drop.kind == Drop.Kind.EGG
                    && !drop.isSplat()
                    && ship.isWithin(HARM_REACH, drop.y, drop.x))
        || flock.hens.stream().anyMatch(hen -> hen.covers(ship.y, ship.x, HARM_REACH));
  }

  /** Moves a rocket, and says whether it is spent. No hen is thin enough for it to jump. */
  private boolean flies(Ship.Rocket rocket, Consumer<Event> events) {
    rocket.y -= ROCKET_DOTS_A_TICK;
    rocket.x = Math.floorMod(rocket.x + (rocket.y % 4 < 2 ? rocket.drift : 0), Field.WIDTH);
    for (Hen hen : flock.hens) {
      if (hen.covers(rocket.y, rocket.x, 0)) {
        wound(hen, new Cell(rocket.y, rocket.x), events);
        return true;
      }
    }
    return rocket.y < 0;
  }

  private void wound(Hen hen, Cell where, Consumer<Event> events) {
    if (--hen.health > 0) {
      events.accept(new ChickenInvadersCue.HenWounded(where));
      events.accept(Sound.BUMP);
      return;
    }
    flock.hens.remove(hen);
    score += hen.boss ? 500 : 10;
    events.accept(new ChickenInvadersCue.HenKilled(new Cell(hen.y, hen.x), hen.boss));
    events.accept(hen.boss ? Sound.EXPLOSION : Sound.HIT);
    if (++kills % KILLS_PER_GIFT == 0) {
      drops.add(new Drop(Drop.Kind.GIFT, hen.y, hen.x));
    }
    for (int i = hen.boss ? 8 : dice.oneIn(3) ? 1 : 0; i > 0; i--) {
      drops.add(new Drop(Drop.Kind.DRUMSTICK, hen.y, hen.x + (hen.boss ? 4 * i - 18 : 0)));
    }
  }

  private boolean isCaught(Drop drop, Consumer<Event> events) {
    if (drop.kind == Drop.Kind.EGG || !ship.isWithin(CATCH_REACH, drop.y, drop.x)) {
      return false;
    }
    if (drop.kind == Drop.Kind.GIFT && ship.gun < Ship.BEST_GUN) {
      ship.gun++;
      events.accept(new ChickenInvadersCue.GunUpgraded(ship.dot(), ship.gun));
      events.accept(Sound.POWER_UP);
    } else {
      int prize = drop.kind == Drop.Kind.GIFT ? 100 : 25;
      score += prize;
      events.accept(new ChickenInvadersCue.PrizeCaught(ship.dot(), prize));
      events.accept(Sound.PICK_UP);
    }
    return true;
  }

  /** One egg in three comes from the hen nearest the ship, so that no corner is safe for long. */
  private void lay() {
    if (--ticksToEgg > 0) {
      return;
    }
    Hen hen =
        dice.oneIn(3)
            ? Collections.min(flock.hens, Comparator.comparingInt(each -> Ship.gap(each.x, ship.x)))
            : dice.pick(flock.hens);
    for (int i = hen.boss ? 3 : 1; i > 0 && hen.y < Ship.HIGHEST - 6; i--) {
      drops.add(
          new Drop(
              Drop.Kind.EGG,
              hen.y + (hen.boss ? 5 : 2),
              hen.x + (hen.boss ? dice.between(-12, 12) : 0)));
    }
    ticksToEgg = dice.between(3, difficulty.pick(50, 34, 20) - wave);
  }

  private void nextWaveOnceFed(Consumer<Event> events) {
    if (drops.stream().anyMatch(drop -> !drop.isSplat())) {
      return;
    }
    if (++wave > WAVES) {
      events.accept(Sound.VICTORY);
      return;
    }
    flock = new Flock(wave);
    events.accept(Sound.LEVEL_UP);
    startIntermission(1500);
  }

  private void crash(Consumer<Event> events) {
    lives--;
    ship.gun = Math.max(1, ship.gun - 1);
    ship.shieldTicks = Ship.SHIELD_TICKS;
    events.accept(new ChickenInvadersCue.ShipLost(ship.dot()));
    events.accept(Sound.DEATH);
    if (lives > 0) {
      if (flock.formation == Formation.ROW) {
        flock.regroup();
      }
      startIntermission(1200);
    }
  }

  private void startIntermission(int millis) {
    rockets.clear();
    drops.removeIf(drop -> drop.kind == Drop.Kind.EGG);
    ship.stick.tilt(0, 0);
    ship.heat = 0;
    intermission.start(millis);
  }
}
