package cabinet.tools.lemipc;

import static java.util.Objects.requireNonNull;

import cabinet.api.Dice;
import cabinet.api.Refusal;
import cabinet.games.lemipc.Battle;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One process's place in a game, from joining to leaving. Seat 0 is the viewer's. Its monitor keeps
 * a signal's clean-up from cutting into a change that is under way.
 */
final class Participant implements AutoCloseable {
  static final int VIEWER = 0;
  static final int COUNT = 1 + Battle.MOST_PIECES;

  private static final int PID = (int) ProcessHandle.current().pid();

  private final Arena arena;
  private final Dice dice = new Dice(System.nanoTime() ^ (long) PID << 32);
  private final Thread farewell = new Thread(this::leave, "farewell");
  private @Nullable IpcObjects premises;
  private int number;
  private volatile boolean left;
  private volatile @Nullable SharedState latest;
  private long patrolledAt = System.nanoTime();

  private Participant(Arena arena) {
    this.arena = arena;
  }

  /** Joins the arena's lobby for a team, or as the viewer. If there is none, it opens one. */
  static Participant take(Arena arena, int team, MatchSettings terms) {
    return take(arena, team, terms, /* hosting= */ false);
  }

  /** Opens a lobby, as its viewer, and holds it open until told otherwise. */
  static Participant host(Arena arena, MatchSettings terms) {
    return take(arena, VIEWER, terms, /* hosting= */ true);
  }

  private static Participant take(Arena arena, int team, MatchSettings terms, boolean hosting) {
    Participant seat = new Participant(arena);
    // The JVM runs this on SIGINT, SIGTERM and SIGHUP.
    Runtime.getRuntime().addShutdownHook(seat.farewell);
    try {
      boolean seated = false;
      while (!seated) {
        seated = seat.tryToJoin(team, terms, hosting);
      }
      return seat;
    } catch (Refusal refusal) {
      seat.close();
      throw refusal;
    }
  }

  /** Fails, to be tried again, if an old game had to be cleared away or vanished meanwhile. */
  private synchronized boolean tryToJoin(int team, MatchSettings terms, boolean hosting) {
    if (left) {
      throw new Refusal("Stopped by a signal.");
    }
    try (IpcObjects found = IpcObjects.lock(arena)) {
      SharedState ledger;
      if (found.isBare()) {
        found.furnish();
        ledger = new SharedState(terms, System.nanoTime());
        ledger.held = hosting;
      } else if (!found.isInhabited()) {
        found.demolish();
        return false;
      } else {
        BitSet present = found.semaphores().present();
        ledger = found.segment().read();
        boolean changed = ledger.tend(present, System.nanoTime(), dice);
        if (ledger.isOver()) {
          // Its stragglers keep their mapping, and read there how it ended.
          if (changed && present.nextClearBit(0) < COUNT) {
            found.segment().commit(present.nextClearBit(0), ledger);
          }
          found.demolish();
          return false;
        }
        requireRoom(ledger, hosting);
      }
      return sit(found, ledger, team);
    } catch (ObjectRemoved meanwhile) {
      return false;
    }
  }

  private void requireRoom(SharedState ledger, boolean hosting) {
    if (hosting) {
      throw new Refusal("Arena " + arena.name() + " is in use. Choose another with --arena.");
    }
    if (ledger.phase != SharedState.Phase.LOBBY) {
      throw new Refusal(
          "Too late: the game in arena "
              + arena.name()
              + " has started, and already has its players and its viewer. Wait for its end, or choose another --arena.");
    }
  }

  private boolean sit(IpcObjects found, SharedState ledger, int team) {
    number = team == VIEWER ? VIEWER : found.semaphores().present().nextClearBit(VIEWER + 1);
    if (number == COUNT) {
      throw new Refusal("The arena is full: " + Battle.MOST_PIECES + " players have joined.");
    }
    if (!found.semaphores().claim(number)) {
      if (team == VIEWER) {
        throw new Refusal("Arena " + arena.name() + " already has a viewer. Only one may run.");
      }
      return false;
    }
    if (team != VIEWER) {
      ledger.entrants.removeIf(entrant -> entrant.seat() == number);
      ledger.entrants.add(new SharedState.Entrant(number, team, PID));
    }
    if (!found.segment().commit(number, ledger)) {
      found.semaphores().vacate(number);
      return false;
    }
    premises = found;
    found.semaphores().ring(VIEWER);
    return true;
  }

  Arena arena() {
    return arena;
  }

  int number() {
    return number;
  }

  Dice dice() {
    return dice;
  }

  IpcObjects premises() {
    return requireNonNull(premises);
  }

  boolean hasLeft() {
    return left;
  }

  /** The ledger as it stands, to look at only: the same copy serves until the next commit. */
  SharedState read() {
    SharedState ledger = latest;
    if (ledger == null || ledger.head != premises().segment().head()) {
      ledger = copy();
      latest = ledger;
    }
    return ledger;
  }

  private SharedState copy() {
    return premises().segment().read();
  }

  /**
   * Changes the ledger under the lock, then rings whoever that concerns. It returns the new ledger,
   * or nothing if the change declined, or the lock was taken away and somebody else got in first.
   */
  synchronized Optional<SharedState> change(Predicate<SharedState> change) {
    if (left) {
      return Optional.empty();
    }
    Semaphores semaphores = premises().semaphores();
    SharedState ledger;
    SharedState.Phase before;
    try {
      semaphores.lock();
    } catch (ObjectRemoved vanished) {
      tolerateIfOver(vanished);
      return Optional.empty();
    }
    try {
      ledger = copy();
      before = ledger.phase;
      if (!change.test(ledger) || !premises().segment().commit(number, ledger)) {
        return Optional.empty();
      }
    } finally {
      semaphores.unlock();
    }
    latest = ledger;
    announce(ledger, ledger.phase != before);
    return Optional.of(ledger);
  }

  private void announce(SharedState ledger, boolean toAll) {
    Semaphores semaphores = premises().semaphores();
    for (int piece = 0; piece < ledger.entrants.size(); piece++) {
      int seat = ledger.entrants.get(piece).seat();
      boolean killed = ledger.hasBegun() && ledger.battle().justKilled(piece);
      if (seat != number && (toAll || killed || piece == ledger.turn)) {
        semaphores.ring(seat);
      }
    }
    semaphores.ring(VIEWER);
  }

  /** Sleeps until the bell rings, for at most so long. Now and then it also looks for trouble. */
  void await(long nanos, long patrolNanos) {
    try {
      long untilPatrol = patrolledAt + patrolNanos - System.nanoTime();
      premises().semaphores().listen(number, Math.max(0, Math.min(nanos, untilPatrol)));
      if (System.nanoTime() - patrolledAt >= patrolNanos) {
        patrolledAt = System.nanoTime();
        // A first look without the lock finds, nearly always, that all is well.
        if (tend(copy())) {
          change(this::tend);
        }
      }
    } catch (ObjectRemoved vanished) {
      tolerateIfOver(vanished);
    }
  }

  private boolean tend(SharedState ledger) {
    return ledger.tend(premises().semaphores().present(), System.nanoTime(), dice);
  }

  /** A newcomer may clear away a game that is over before all its processes have left. */
  private void tolerateIfOver(ObjectRemoved vanished) {
    if (!left && !read().isOver()) {
      throw vanished;
    }
  }

  /** Gives up the seat. The last process out removes the three objects. */
  synchronized void leave() {
    if (left || premises == null) {
      left = true;
      return;
    }
    left = true;
    Semaphores semaphores = premises.semaphores();
    try {
      semaphores.lock();
      BitSet others = semaphores.present();
      others.clear(number);
      SharedState ledger = copy();
      // Our pages are ours only while we hold the seat, so the ledger is put right first.
      boolean changed =
          ledger.tend(others, System.nanoTime(), dice) && premises.segment().commit(number, ledger);
      semaphores.vacate(number);
      if (others.isEmpty()) {
        premises.demolish();
      } else if (changed) {
        announce(ledger, /* toAll= */ true);
      }
      semaphores.ring(number);
    } catch (ObjectRemoved vanished) {
      premises.demolish();
    } finally {
      semaphores.unlock();
    }
  }

  @Override
  public void close() {
    leave();
    try {
      Runtime.getRuntime().removeShutdownHook(farewell);
    } catch (IllegalStateException shuttingDown) {
      // A signal got here first.
    }
  }
}
