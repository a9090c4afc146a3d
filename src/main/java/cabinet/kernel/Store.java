package cabinet.kernel;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Where runs are kept. Any thread may call it. A write is on disk when its call returns, and any
 * call may throw {@link StoreFailure}.
 */
public interface Store extends AutoCloseable {
  /** The player who sits at this computer. */
  long LOCAL_PLAYER = 1;

  /** The writes of one transaction. */
  interface Writer {
    /** Adds a run under its player's next pid, and claims it. */
    Claim create(Birth birth);

    /** Adds to a run, unless the claim has lapsed. Says whether it did. */
    boolean append(Claim claim, Progress progress);
  }

  /** Makes all of the writes or none of them. */
  void write(Consumer<Writer> writes);

  /** A player's unfinished runs, by pid. */
  List<Summary> paused(long player);

  int countPaused(long player);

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
  Optional<Claim> claim(long player, long pid);

  /** Gives up a claim without writing anything. */
  void release(Claim claim);

  Recording recording(long player, long pid);

  /** Ends an unfinished run, and says whether there was one. It is kept for {@link #revive}. */
  boolean kill(long player, long pid);

  /** Brings back the run that was killed last, and gives its pid. */
  Optional<Long> revive(long player);

  Register register(long player);

  Roster roster();

  Map<String, String> settings(long player);

  void remember(long player, String name, String value);

  /** What the store has had to do unasked since the last call, in words for the player. */
  Optional<String> takeNotice();

  @Override
  void close();
}
