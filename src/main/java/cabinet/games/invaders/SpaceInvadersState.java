package cabinet.games.invaders;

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
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Space Invaders' state and rules. Everything is measured in dots, and moves a dot at a time. */
public final class SpaceInvadersState {
  static final int WAVES = 8;
  static final int CANNON_TOP = 40;

  /** The cannon and the saucer reach this far either side of their middles. */
  static final int CANNON_REACH = 2;

  static final int SAUCER_REACH = 3;
  static final int SHOT_DOTS_A_TICK = 2;

  private static final int SAUCER_TICKS = 400;

  /** A shot or a bomb, by its leading dot. */
  static final class Missile {
    final int x;
    int y;

    Missile(int y, int x) {
      this.y = y;
      this.x = x;
    }
  }

  final Stick stick = new Stick();
  final Intermission intermission = new Intermission();
  final List<Missile> shots = new ArrayList<>();
  final List<Missile> bombs = new ArrayList<>();
  final int mostShots;
  Block block = new Block(1);
  Bunkers bunkers = new Bunkers();
  int cannon = Field.WIDTH / 2;
  int wave = 1;
  int lives = 3;
  long score;
  boolean wrecked;

  /** The way that the saucer is flying, or 0 while there is none. */
  int saucerHeading;

  int saucer;
  int ticksToBomb = 20;

  private final Dice dice;
  private final Difficulty difficulty;
  private final Stride bombFall = new Stride();
  private int ticksInWave;

  SpaceInvadersState(Dice dice, Difficulty difficulty, int mostShots) {
    this.dice = dice;
    this.difficulty = difficulty;
    this.mostShots = mostShots;
  }

  boolean isOverrun() {
    return block.bottom() > CANNON_TOP;
  }

  boolean hasWaveBegun() {
    return ticksInWave > 0;
  }

  Cell cannonMiddle() {
    return new Cell(CANNON_TOP + 1, cannon);
  }

  boolean canMove(int across) {
    return cannon + across >= CANNON_REACH && cannon + across < Field.WIDTH - CANNON_REACH;
  }

  boolean canFire() {
    return shots.size() < mostShots;
  }

  /** The block quickens as it thins. */
  int ticksPerMarch() {
    return difficulty.pick(3, 2, 1) + block.count() * difficulty.pick(10, 8, 6) / (21 + 3 * wave);
  }

  /** In hundredths of a dot a second. */
  int bombSpeed() {
    return Math.min(2000, difficulty.pick(900, 1200, 1600) + 100 * wave);
  }

  void tick(List<Stick.Command> commands, Consumer<Event> events) {
    stick.apply(commands, SpaceInvaders.PACE);
    if (intermission.holds(SpaceInvaders.PACE, !commands.isEmpty())) {
      return;
    }
    wrecked = false;
    ticksInWave++;
    moveCannon(events);
    moveInvaders();
    // What has just moved into a shot is hit before the shot moves on, so nothing slips past.
    shots.removeIf(shot -> strikes(shot, events));
    for (int dot = 0; dot < SHOT_DOTS_A_TICK; dot++) {
      shots.removeIf(shot -> --shot.y < 0 || strikes(shot, events));
    }
    moveBombs(events);
    if (block.count() == 0 && lives > 0) {
      nextWave(events);
    } else if (isOverrun()) {
      events.accept(Sound.DEATH);
    }
  }

  private void moveCannon(Consumer<Event> events) {
    boolean moves = canMove(stick.across());
    cannon += moves ? stick.across() : 0;
    if (!moves || stick.down() > 0) {
      stick.tilt(0, 0);
    }
    stick.tilt(stick.across(), 0);
    if (canFire() && stick.takeShot()) {
      shots.add(new Missile(CANNON_TOP, cannon));
      events.accept(Sound.SHOOT);
    }
  }

  private void moveInvaders() {
    if (++block.waited >= ticksPerMarch()) {
      block.waited = 0;
      block.march();
      bunkers.trample(block);
    }
    if (saucerHeading == 0 && ticksInWave % SAUCER_TICKS == 0) {
      saucerHeading = dice.oneIn(2) ? 1 : -1;
      saucer = saucerHeading > 0 ? -SAUCER_REACH : Field.WIDTH + SAUCER_REACH;
    } else if (saucerHeading != 0 && ticksInWave % 2 == 0) {
      saucer += saucerHeading;
      saucerHeading =
          Math.abs(saucer - Field.WIDTH / 2) > Field.WIDTH / 2 + SAUCER_REACH ? 0 : saucerHeading;
    }
  }

  private boolean strikes(Missile shot, Consumer<Event> events) {
    Cell dot = new Cell(shot.y, shot.x);
    Optional<Cell> invader = block.at(shot.y, shot.x);
    if (invader.isPresent()) {
      block.kill(invader.get());
      score += Block.pointsFor(invader.get().row());
      events.accept(new SpaceInvadersCue.InvaderShot(block.middleOf(invader.get())));
      events.accept(Sound.HIT);
    } else if (saucerHeading != 0 && shot.y < 3 && Math.abs(shot.x - saucer) <= SAUCER_REACH) {
      int prize = 50 * dice.between(1, 6);
      saucerHeading = 0;
      score += prize;
      events.accept(new SpaceInvadersCue.SaucerShot(dot, prize));
      events.accept(Sound.POWER_UP);
    } else if (bombs.removeIf(bomb -> bomb.x == shot.x && Math.abs(bomb.y - shot.y) <= 1)
        || bunkers.absorb(shot.y, shot.x, dice)) {
      events.accept(new SpaceInvadersCue.ShotStopped(dot));
      events.accept(Sound.BUMP);
    } else {
      return false;
    }
    return true;
  }

  private void moveBombs(Consumer<Event> events) {
    if (bombFall.isDue(SpaceInvaders.PACE, bombSpeed())) {
      bombs.removeIf(bomb -> ++bomb.y >= Field.HEIGHT - 1 || bunkers.absorb(bomb.y, bomb.x, dice));
    }
    if (--ticksToBomb <= 0 && block.count() > 0) {
      dropBomb();
      ticksToBomb = dice.between(4, Math.max(8, difficulty.pick(50, 36, 20) - 2 * wave));
    }
    if (bombs.removeIf(bomb -> bomb.y >= CANNON_TOP && Math.abs(bomb.x - cannon) <= CANNON_REACH)) {
      lives--;
      wrecked = true;
      events.accept(new SpaceInvadersCue.CannonHit(cannonMiddle()));
      events.accept(Sound.DEATH);
      startIntermission(lives == 0 ? 0 : 1500);
    }
  }

  /** The lowest invader of a column fires: one time in three, of the column nearest the cannon. */
  private void dropBomb() {
    List<Integer> columns =
        IntStream.range(0, Block.COLUMNS)
            .filter(column -> block.lowestIn(column) >= 0)
            .boxed()
            .toList();
    int column =
        dice.oneIn(3)
            ? Collections.min(
                columns, Comparator.comparingInt(each -> Math.abs(block.xOf(each) + 2 - cannon)))
            : dice.pick(columns);
    bombs.add(
        new Missile(block.yOf(block.lowestIn(column)) + Block.HEIGHT - 1, block.xOf(column) + 2));
  }

  private void nextWave(Consumer<Event> events) {
    if (++wave > WAVES) {
      events.accept(Sound.VICTORY);
      return;
    }
    events.accept(Sound.LEVEL_UP);
    block = new Block(wave);
    bunkers = new Bunkers();
    saucerHeading = 0;
    ticksInWave = 0;
    startIntermission(1500);
  }

  private void startIntermission(int millis) {
    shots.clear();
    bombs.clear();
    stick.tilt(0, 0);
    intermission.start(millis);
  }
}
