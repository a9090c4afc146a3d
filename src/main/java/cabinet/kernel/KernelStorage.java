package cabinet.kernel;

import cabinet.kernel.ranking.ScoreStore;
import cabinet.kernel.saving.RunStore;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** What the kernel asks of storage. */
public interface KernelStorage {
  /** The player who sits at this computer, and owns the data folder. */
  long LOCAL_PLAYER = 1;

  /** How far to look for damage. Each depth takes in the one before. */
  enum Depth {
    /** All that lists of runs and players are made from. */
    LISTS,
    /** The records that games have given to keep. */
    RECORDS,
    EVERYTHING
  }

  RunStore runs();

  ScoreStore scores();

  SettingsStore settings();

  /** Looks for damage that reading would not meet, and changes nothing. */
  boolean isDamaged(Depth depth);

  /** Looks for such damage, and repairs it. Says whether there was any. */
  boolean inspect(Depth depth);

  /** Reads while another core inspects, and again after a repair, since both take a while. */
  default <T> T readInspected(Depth depth, Supplier<T> read) {
    CompletableFuture<Boolean> sound =
        CompletableFuture.supplyAsync(() -> !isDamaged(depth)).exceptionally(_ -> false);
    try {
      T result = read.get();
      if (sound.join()) {
        return result;
      }
    } catch (RuntimeException failure) {
      if (sound.join()) {
        throw failure;
      }
    }
    inspect(depth);
    return read.get();
  }
}
