package cabinet.kernel.saving;

import cabinet.accounts.AccountStore;
import cabinet.engine.recording.Recording;
import cabinet.kernel.Summary;
import cabinet.learning.PupilStore;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Where runs are kept. Any thread may call it. A write is on disk when its call returns, and any
 * call may throw {@link StoreFailure}.
 */
public interface RunStore extends AutoCloseable {
  /** The player who sits at this computer. */
  long LOCAL_PLAYER = 1;

  /** The writes of one transaction. */
  interface Writer {
    /** Adds a run under its player's next pid, and leases it, unless the player has been erased. */
    Optional<Lease> create(NewRun newRun);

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

  /** How far to look for damage. Each depth takes in the one before. */
  enum Depth {
    LISTS,
    ANSWERS,
    EVERYTHING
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

  /** The best ranked runs of each of a game's tables, table by table, the best first. */
  List<Summary> best(String game, int places);

  /** The same among one player's runs alone. */
  List<Summary> best(String game, int places, long player);

  /** The best of the one table in which a run competes, or of its own player's runs there. */
  List<Summary> rivals(Summary run, int places, boolean ownOnly);

  /** One of a player's runs, unless it was killed. */
  Optional<Summary> find(long player, long pid);

  Optional<byte[]> preview(long player, long pid);

  /** Takes an unfinished run from whoever holds it. */
  Optional<Lease> lease(long player, long pid);

  Recording recording(long player, long pid);

  /** Ends an unfinished run, and says whether there was one. It is kept for {@link #revive}. */
  boolean kill(long player, long pid);

  int countKilled(long player);

  /** Brings back the run that was killed last, and gives its pid. */
  Optional<Long> revive(long player);

  PupilStore register(long player);

  AccountStore accounts();

  Map<String, String> settings(long player);

  void remember(long player, String name, String value);

  /** What the store has had to do unasked, in words for the player. Each is given once. */
  Optional<String> takeNotice(long player);

  /** Looks for damage that reading would not meet, and repairs it. Says whether there was any. */
  boolean inspect(Depth depth);

  /** Brings older or restored saves up to date now, and costs nothing if there are none. */
  void upgrade();

  /** From now on, refuses any other database that turns up in this one's place. */
  void pin();

  /** Takes an automatic backup, if one is due. */
  void backUpIfDue();

  @Override
  void close();
}
