package cabinet.kernel;

import cabinet.engine.recording.Ranking;
import java.util.function.BooleanSupplier;

/**
 * What one player's kernel may do.
 *
 * @param ranking how its runs are ranked at best
 * @param requireStorage makes room for more play, or refuses it
 */
public record Allowance(Ranking ranking, BooleanSupplier isOutOfRoom, Runnable requireStorage) {
  public static final Allowance UNLIMITED = new Allowance(Ranking.RANKED, () -> false, () -> {});
}
