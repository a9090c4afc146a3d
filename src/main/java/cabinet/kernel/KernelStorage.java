package cabinet.kernel;

import cabinet.kernel.ranking.ScoreStore;
import cabinet.kernel.saving.RunStore;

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

  /** Looks for damage that reading would not meet, and repairs it. Says whether there was any. */
  boolean inspect(Depth depth);
}
