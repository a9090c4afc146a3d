package cabinet.kernel;

import cabinet.engine.recording.Ranking;
import cabinet.kernel.saving.StorageQuota;
import java.util.Optional;

/**
 * What one player's kernel may do.
 *
 * @param ranking how its runs are ranked at best
 */
public record Allowance(Ranking ranking, Optional<StorageQuota> quota) {
  public static final Allowance UNLIMITED = new Allowance(Ranking.RANKED, Optional.empty());
}
