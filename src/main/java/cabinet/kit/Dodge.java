package cabinet.kit;

/**
 * How the shooters' autopilots choose a way across: the safest, and of those the nearest their aim.
 */
public final class Dodge {
  /** Whether a ship at {@code x} would be hit so many ticks from now. */
  public interface Threat {
    boolean hits(int x, int ticks);
  }

  private static final int[] GLIDES = {3, 6, 10};

  private Dodge() {}

  /** The tilt to take now: -1, 0 or 1. The ship moves a dot a tick, between the given bounds. */
  public static int choose(int x, int aim, int least, int most, int horizon, Threat threat) {
    int wanted = Integer.signum(aim - x);
    int best = wanted;
    int longest = -1;
    for (int tilt : new int[] {wanted, wanted == 0 ? 1 : 0, wanted == 0 ? -1 : -wanted}) {
      for (int glide : GLIDES) {
        int safe = 0;
        while (safe < horizon
            && !threat.hits(
                Math.clamp(x + (long) tilt * Math.min(safe + 1, glide), least, most), safe + 1)) {
          safe++;
        }
        if (safe == horizon) {
          return tilt;
        }
        if (safe > longest) {
          longest = safe;
          best = tilt;
        }
      }
    }
    return best;
  }
}
