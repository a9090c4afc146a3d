package cabinet.api;

import java.util.Collections;
import java.util.List;

/**
 * The only source of chance in a game. It lives in the state, so a restored game rolls the same
 * numbers. The sequence is SplitMix64, written out because saves depend on it never changing.
 */
public final class Dice {
  private long nextRoll;

  public Dice(long seed) {
    nextRoll = seed;
  }

  public long nextLong() {
    nextRoll += 0x9e3779b97f4a7c15L;
    long mixed = (nextRoll ^ (nextRoll >>> 30)) * 0xbf58476d1ce4e5b9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
    return mixed ^ (mixed >>> 31);
  }

  /** A number from 0 up to, but not including, the bound. */
  public int below(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("a die needs at least one side, not " + bound);
    }
    // The high half of the unsigned product. A browser has no Math.unsignedMultiplyHigh.
    long roll = nextLong();
    return (int) (((roll >>> 32) * bound + (((roll & 0xffffffffL) * bound) >>> 32)) >>> 32);
  }

  /** A number in the range, both ends included. */
  public int between(int least, int most) {
    return least + below(most - least + 1);
  }

  public boolean oneIn(int odds) {
    return below(odds) == 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  public void shuffle(List<?> items) {
    for (int i = items.size() - 1; i > 0; i--) {
      Collections.swap(items, i, below(i + 1));
    }
  }
}
