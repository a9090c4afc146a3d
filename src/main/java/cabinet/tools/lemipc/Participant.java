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
 * One process's place in a game, from joining to leaving. Slot 0 is the viewer's. Its monitor keeps
 * a signal's clean-up from cutting into a change that is under way.
 */
final class Participant implements AutoCloseable {
  static final int VIEWER = 0;
  static final int SLOTS = 1 + Battle.MOST_PIECES;

  private static final int PID = (int) ProcessHandle.current().pid();

  private final IpcArena arena;
  private final Dice dice = new Dice(System.nanoTime() ^ (long) PID << 32);
  private final Thread shutdownHook = new Thread(this::leave, "leave-game");
  private @Nullable IpcObjects objects;
  private int slot;
  private volatile boolean left;
  private volatile @Nullable SharedState latest;
  private long checkedAt = System.nanoTime();

  private Participant(IpcArena arena) {
    this.arena = arena;
  }

  /** Joins the arena's lobby for a team, or as the viewer. If there is none, it opens one. */
  static Participant join(IpcArena arena, int team, MatchSettings settings) {
    return join(arena, team, settings, /* hosting= */ false);
  }

  /** Opens a lobby, as its viewer, and holds it open until told otherwise. */
  static Participant host(IpcArena arena, MatchSettings settings) {
    return join(arena, VIEWER, settings, /* hosting= */ true);
  }

  private static Participant join(
      IpcArena arena, int team, MatchSettings settings, boolean hosting) {
    Participant participant = new Participant(arena);
    // The JVM runs this on SIGINT, SIGTERM and SIGHUP.
    Runtime.getRuntime().addShutdownHook(participant.shutdownHook);
    try {
      boolean joined = false;
      while (!joined) {
        joined = participant.tryToJoin(team, settings, hosting);
      }
      return participant;
    } catch (Refusal refusal) {
      participant.close();
      throw refusal;
    }
  }

  /** Fails, to be tried again, if an old game had to be cleared away or vanished meanwhile. */
  private synchronized boolean tryToJoin(int team, MatchSettings settings, boolean hosting) {
    if (left) {
      throw new Refusal("Stopped by a signal.");
    }
    try (IpcObjects found = IpcObjects.lock(arena)) {
      SharedState state;
      if (found.isEmpty()) {
        found.create();
        state = new SharedState(settings, System.nanoTime());
        state.held = hosting;
      } else if (!found.isInUse()) {
        found.remove();
        return false;
      } else if (!found.segment().hasThisLayout()) {
        throw new Refusal(
            "Another version of Cabinet is playing in arena "
                + arena.name()
                + ". Choose another with --arena.");
      } else {
        BitSet present = found.semaphores().present();
        state = found.segment().read();
        boolean changed = state.reconcile(present, System.nanoTime(), dice);
        if (state.isOver()) {
          // Its stragglers keep their mapping, and read there how it ended.
          if (changed && present.nextClearBit(0) < SLOTS) {
            found.segment().commit(present.nextClearBit(0), state);
          }
          found.remove();
          return false;
        }
        requireRoom(state, hosting);
      }
      return register(found, state, team);
    } catch (ObjectRemoved meanwhile) {
      return false;
    }
  }

  private void requireRoom(SharedState state, boolean hosting) {
    if (hosting) {
      throw new Refusal("Arena " + arena.name() + " is in use. Choose another with --arena.");
    }
    if (state.phase != SharedState.Phase.LOBBY) {
      throw new Refusal(
          "Too late: the game in arena "
              + arena.name()
              + " has started, and already has its players and its viewer. Wait for its end, or choose another --arena.");
    }
  }

  private boolean register(IpcObjects found, SharedState state, int team) {
    slot = team == VIEWER ? VIEWER : found.semaphores().present().nextClearBit(VIEWER + 1);
    if (slot == SLOTS) {
      throw new Refusal("The arena is full: " + Battle.MOST_PIECES + " players have joined.");
    }
    if (!found.semaphores().claim(slot)) {
      if (team == VIEWER) {
        throw new Refusal("Arena " + arena.name() + " already has a viewer. Only one may run.");
      }
      return false;
    }
    if (team != VIEWER) {
      state.entrants.removeIf(entrant -> entrant.slot() == slot);
      state.entrants.add(new SharedState.Entrant(slot, team, PID));
    }
    if (!found.segment().commit(slot, state)) {
      found.semaphores().release(slot);
      return false;
    }
    objects = found;
    found.semaphores().wake(VIEWER);
    return true;
  }

  IpcArena arena() {
    return arena;
  }

  int slot() {
    return slot;
  }

  Dice dice() {
    return dice;
  }

  IpcObjects objects() {
    return requireNonNull(objects);
  }

  boolean hasLeft() {
    return left;
  }

  /** The shared state as it stands, to look at only: the same copy serves until the next commit. */
  SharedState read() {
    SharedState state = latest;
    if (state == null || state.head != objects().segment().head()) {
      state = copy();
      latest = state;
    }
    return state;
  }

  private SharedState copy() {
    return objects().segment().read();
  }

  /**
   * Changes the shared state under the lock, then wakes whoever that concerns. It returns the new
   * shared state, or nothing if the change declined, or the lock was taken away and somebody else
   * got in first.
   */
  synchronized Optional<SharedState> change(Predicate<SharedState> change) {
    if (left) {
      return Optional.empty();
    }
    Semaphores semaphores = objects().semaphores();
    SharedState state;
    SharedState.Phase before;
    try {
      semaphores.lock();
    } catch (ObjectRemoved vanished) {
      tolerateIfOver(vanished);
      return Optional.empty();
    }
    try {
      state = copy();
      before = state.phase;
      if (!change.test(state) || !objects().segment().commit(slot, state)) {
        return Optional.empty();
      }
    } finally {
      semaphores.unlock();
    }
    latest = state;
    announce(state, state.phase != before);
    return Optional.of(state);
  }

  private void announce(SharedState state, boolean toAll) {
    Semaphores semaphores = objects().semaphores();
    for (int piece = 0; piece < state.entrants.size(); piece++) {
      int other = state.entrants.get(piece).slot();
      boolean killed = state.hasBegun() && state.battle().justKilled(piece);
      if (other != slot && (toAll || killed || piece == state.turn)) {
        semaphores.wake(other);
      }
    }
    semaphores.wake(VIEWER);
  }

  /** Sleeps until it is woken, for at most so long. Now and then it also looks for trouble. */
  void await(long nanos, long checkNanos) {
    try {
      long untilCheck = checkedAt + checkNanos - System.nanoTime();
      objects().semaphores().sleep(slot, Math.max(0, Math.min(nanos, untilCheck)));
      if (System.nanoTime() - checkedAt >= checkNanos) {
        checkedAt = System.nanoTime();
        // A first look without the lock finds, nearly always, that all is well.
        if (reconcile(copy())) {
          change(this::reconcile);
        }
      }
    } catch (ObjectRemoved vanished) {
      tolerateIfOver(vanished);
    }
  }

  private boolean reconcile(SharedState state) {
    return state.reconcile(objects().semaphores().present(), System.nanoTime(), dice);
  }

  /** A newcomer may clear away a game that is over before all its processes have left. */
  private void tolerateIfOver(ObjectRemoved vanished) {
    if (!left && !read().isOver()) {
      throw vanished;
    }
  }

  /** Gives up the slot. The last process out removes the three objects. */
  synchronized void leave() {
    if (left || objects == null) {
      left = true;
      return;
    }
    left = true;
    Semaphores semaphores = objects.semaphores();
    try {
      semaphores.lock();
      BitSet others = semaphores.present();
      others.clear(slot);
      SharedState state = copy();
      // Our pages are ours only while we hold the slot, so the shared state is put right first.
      boolean changed =
          state.reconcile(others, System.nanoTime(), dice) && objects.segment().commit(slot, state);
      semaphores.release(slot);
      if (others.isEmpty()) {
        objects.remove();
      } else if (changed) {
        announce(state, /* toAll= */ true);
      }
      semaphores.wake(slot);
    } catch (ObjectRemoved vanished) {
      objects.remove();
    } finally {
      semaphores.unlock();
    }
  }

  @Override
  public void close() {
    leave();
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // A signal got here first.
    }
  }
}
