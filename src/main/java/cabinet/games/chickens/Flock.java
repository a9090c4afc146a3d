package cabinet.games.chickens;

import cabinet.api.Dice;
import cabinet.kit.Field;
import java.util.ArrayList;
import java.util.List;

/** One wave of hens: how they fly, dive and lay. */
final class Flock {
  static final int BOSS_HEALTH = 40;

  final Formation formation;
  final List<Hen> hens = new ArrayList<>();
  int age;

  /** From the sixth wave on, every other hen takes two hits. */
  Flock(int wave) {
    formation = Formation.ofWave(wave);
    boolean boss = formation == Formation.BOSS;
    for (int slot = 0; slot < formation.size; slot++) {
      hens.add(
          new Hen(slot, boss, boss ? BOSS_HEALTH * wave / 5 : wave > 5 && slot % 2 == 0 ? 2 : 1));
    }
    regroup();
  }

  /** Sends the flock back to where it began. */
  void regroup() {
    age = 0;
    for (Hen hen : hens) {
      hen.dive = 0;
      hen.veer = 0;
      place(hen);
    }
  }

  void fly(int shipX, Dice dice) {
    age++;
    int diver =
        formation == Formation.WEDGE && age % 50 == 0 && !hens.isEmpty()
            ? dice.pick(hens).slot
            : -1;
    for (Hen hen : hens) {
      if (hen.dive > 0 || hen.slot == diver) {
        dive(hen, shipX);
      }
      place(hen);
    }
  }

  /** Whether the sinking row has come all the way down. */
  boolean hasLanded() {
    return formation == Formation.ROW && hens.stream().anyMatch(hen -> hen.y >= Field.HEIGHT - 3);
  }

  /** She homes in until she is low, falls off the bottom, and comes in again from the top. */
  private void dive(Hen hen, int shipX) {
    hen.dive = (hen.dive + 1) % (Field.HEIGHT + 6);
    boolean returning = hen.y < formation.y(hen.slot, age);
    if (returning || hen.dive == 0) {
      hen.veer = 0;
    } else if (hen.y < Ship.HIGHEST - 6) {
      hen.veer += Integer.signum(shipX - hen.x);
    }
  }

  private void place(Hen hen) {
    hen.y = (formation.y(hen.slot, age) + hen.dive + 3) % (Field.HEIGHT + 6) - 3;
    hen.x = formation.x(hen.slot, age) + hen.veer;
  }
}
