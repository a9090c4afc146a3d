package cabinet.games.chickens;

import java.util.stream.IntStream;

/**
 * The ways that a flock flies. Each gives a hen's place from her slot and the flock's age in ticks.
 */
enum Formation {
  /** One long zigzag, which sinks. */
  ROW(27),
  WEAVE(24),
  RINGS(20),
  /** A wedge, from which hens dive one at a time. */
  WEDGE(21),
  BOSS(1);

  private static final int TURN = 256;
  private static final int[] SINES =
      IntStream.range(0, TURN)
          .map(i -> (int) Math.round(1000 * StrictMath.sin(2 * Math.PI * i / TURN)))
          .toArray();

  final int size;

  Formation(int size) {
    this.size = size;
  }

  static Formation ofWave(int wave) {
    return values()[(wave - 1) % values().length];
  }

  int y(int slot, int age) {
    return switch (this) {
      case ROW -> 3 + slot % 2 * 5 + age / 45;
      case WEAVE -> 5 + slot / 8 * 6 + swing(2, 4 * age + 32 * slot);
      case RINGS -> 13 + swing(10, 2 * age * (slot < 10 ? 1 : -1) + TURN * slot / 10);
      case WEDGE -> 3 + slot / 7 * 5 + 2 * (3 - Math.abs(slot % 7 - 3));
      case BOSS -> 9 + swing(3, 3 * age);
    };
  }

  int x(int slot, int age) {
    return switch (this) {
      case ROW -> 2 + slot * 75 / 26;
      case WEAVE -> 15 + slot % 8 * 7 + swing(12, 2 * age + 128 * (slot / 8));
      case RINGS ->
          (slot < 10 ? 21 : 58)
              + swing(4, age)
              + swing(13, 2 * age * (slot < 10 ? 1 : -1) + TURN * slot / 10 + TURN / 4);
      case WEDGE -> 16 + slot % 7 * 8 + swing(10, age);
      case BOSS -> 40 + swing(28, age);
    };
  }

  private static int swing(int reach, int angle) {
    return Math.floorDiv(reach * SINES[Math.floorMod(angle, TURN)] + 500, 1000);
  }
}
