package cabinet.kernel.saving;

import cabinet.engine.recording.Recording;
import cabinet.kernel.Summary;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Where runs are kept, and the leases on them. Any thread may call it. A write is on disk when its
 * call returns, and any call may throw {@link StoreFailure}.
 */
public interface RunStore {
  /** The writes of one transaction. */
  interface Writer {
    /** Adds a run under its player's next pid, and leases it, unless the player has been erased. */
    Optional<Lease> create(NewRun run);

    /**
     * The lease, made good for the database as it is now. It is absent if that is another database,
     * or an earlier state of this one, and so lacks the run as it stood after the given ticks.
     */
    Optional<Lease> renew(Lease lease, long storedTicks);

    /** Gives up a lease without writing anything. */
    void release(Lease lease);

    /** Leaves a notice for a player. */
    void tell(long player, String notice);

    /** Adds to a run, unless the lease has lapsed. Says whether it did. */
    boolean append(Lease lease, Progress progress);
  }

  /** Makes all of the writes or none of them. */
  void write(Consumer<Writer> writes);

  /** A player's unfinished runs, by pid. */
  List<Summary> paused(long player);

  int countPaused(long player);

  /** A player's runs of one game that could still be played on: the paused and the killed. */
  List<Summary> unfinished(long player, String game);

  /** A player's finished runs, the latest first. */
  List<Summary> finished(long player);

  /** One of a player's runs, unless it was killed. */
  Optional<Summary> find(long player, long pid);

  Optional<byte[]> preview(long player, long pid);

  /** Takes an unfinished run from whoever holds it. */
  Optional<Lease> lease(long player, long pid);

  Recording recording(long player, long pid);

  /** Changes how lists describe a run's options. Its score table stays the same. */
  void relabel(long player, long pid, UnaryOperator<String> change);

  /** Ends an unfinished run, and says whether there was one. It is kept for {@link #revive}. */
  boolean kill(long player, long pid);

  int countKilled(long player);

  /** Names a run, and says whether there was one. */
  boolean name(long player, long pid, String name);

  /** Erases a finished run, and says whether there was one. */
  boolean erase(long player, long pid);

  /** Brings back the run that was killed last, and gives its pid. */
  Optional<Long> revive(long player);

  /** Roughly how many bytes a player's runs take. */
  long storageOf(long player);

  /** Drops what a player can best spare: ended games, and replays that are in no score table. */
  void slim(long player);
}
