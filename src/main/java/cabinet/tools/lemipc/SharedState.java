package cabinet.tools.lemipc;

import static java.util.Objects.requireNonNull;

import cabinet.api.Dice;
import cabinet.api.Refusal;
import cabinet.games.lemipc.Battle;
import cabinet.games.lemipc.Lineup;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * All that the processes of one game share: who has joined, whose turn it is and when, and the
 * battle. Each process works on a private copy. Times are {@link System#nanoTime}, which on Linux
 * is one clock for all processes.
 */
final class SharedState {
  /** A player that is this late for its turn has been stopped, and the game goes on without it. */
  static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(2);

  enum Phase {
    LOBBY,
    PLAYING,
    FINISHED,
    TOO_FEW,
    NO_VIEWER,
    VIEWER_LEFT
  }

  /** A player. Once the game is on, its place in the list is its piece's number. */
  record Entrant(int slot, int team, int pid) {}

  private static final List<Phase> PHASES = List.of(Phase.values());

  /** The head of the segment when this copy was made. */
  long head;

  Phase phase = Phase.LOBBY;
  final int paceMillis;

  /** The core on which the game was created. */
  final int core;

  /** A match keeps its lobby open until its players are in. */
  boolean held;

  /** When the lobby closes, or the next move is to be made. */
  long due;

  int turn = Battle.NOBODY;

  /** A bit for each piece that has missed a turn and has not been heard from since. */
  private long stopped;

  final List<Entrant> entrants = new ArrayList<>();
  @Nullable Battle battle;

  SharedState(MatchSettings settings, long now) {
    this(settings.paceMillis(), Libc.core());
    due = now + TimeUnit.SECONDS.toNanos(settings.lobbySeconds());
  }

  private SharedState(int paceMillis, int core) {
    this.core = core;
    this.paceMillis = paceMillis;
  }

  boolean hasBegun() {
    return battle != null;
  }

  boolean isOver() {
    return phase != Phase.LOBBY && phase != Phase.PLAYING;
  }

  Battle battle() {
    return requireNonNull(battle);
  }

  /** The piece of the player in a slot, or nobody. */
  int pieceOf(int slot) {
    for (int piece = 0; piece < entrants.size(); piece++) {
      if (entrants.get(piece).slot() == slot) {
        return piece;
      }
    }
    return Battle.NOBODY;
  }

  int[] teams() {
    return entrants.stream().mapToInt(Entrant::team).toArray();
  }

  long secondsLeft(long now) {
    return Math.max(0, Math.ceilDiv(due - now, TimeUnit.SECONDS.toNanos(1)));
  }

  boolean isStopped(int piece) {
    return (stopped & 1L << piece) != 0;
  }

  /** Puts a piece back into the lottery. */
  void resume(int piece, long now, Dice lottery) {
    stopped &= ~(1L << piece);
    if (phase == Phase.PLAYING && turn == Battle.NOBODY) {
      passTurn(now, lottery);
    }
  }

  /** Ends the game if it is decided, and otherwise draws the next mover. */
  void passTurn(long now, Dice lottery) {
    long pace = TimeUnit.MILLISECONDS.toNanos(paceMillis);
    // Moves follow a fixed grid, so they never drift; after a stall the grid starts anew.
    due = (now >= due && now - due < pace / 2 ? due : now) + pace;
    if (battle().isOver()) {
      end(Phase.FINISHED);
    } else {
      turn = battle().lottery(lottery, piece -> !isStopped(piece));
    }
  }

  /**
   * Does whatever the clock and the deaths of processes call for, and says whether there was
   * anything. No process is in charge, so any may do this.
   */
  boolean reconcile(BitSet present, long now, Dice lottery) {
    return switch (phase) {
      case LOBBY -> reconcileLobby(present, now, lottery);
      case PLAYING -> reconcileBattle(present, now, lottery);
      case FINISHED, TOO_FEW, NO_VIEWER, VIEWER_LEFT -> false;
    };
  }

  private boolean reconcileLobby(BitSet present, long now, Dice lottery) {
    boolean left = entrants.removeIf(entrant -> !present.get(entrant.slot()));
    if (held && !present.get(Participant.VIEWER)) {
      end(Phase.VIEWER_LEFT);
    } else if (held || now < due) {
      return left;
    } else if (!Lineup.makesAGame(teams())) {
      end(Phase.TOO_FEW);
    } else if (!present.get(Participant.VIEWER)) {
      end(Phase.NO_VIEWER);
    } else {
      phase = Phase.PLAYING;
      battle = Battle.deploy(teams(), lottery);
      passTurn(now, lottery);
    }
    return true;
  }

  private boolean reconcileBattle(BitSet present, long now, Dice lottery) {
    if (!present.get(Participant.VIEWER)) {
      end(Phase.VIEWER_LEFT);
      return true;
    }
    boolean left = false;
    for (int piece = 0; piece < entrants.size(); piece++) {
      if (battle().stands(piece) && !present.get(entrants.get(piece).slot())) {
        battle().withdraw(piece);
        left = true;
      }
    }
    boolean missed = turn != Battle.NOBODY && now - due > GRACE_NANOS;
    if (missed) {
      stopped |= 1L << turn;
    }
    if (missed
        || (left && (turn == Battle.NOBODY || !battle().stands(turn) || battle().isOver()))) {
      passTurn(now, lottery);
    }
    return left || missed;
  }

  private void end(Phase ending) {
    phase = ending;
    turn = Battle.NOBODY;
  }

  /** How a game that is over ended. One that was never decided is a refusal. */
  String verdict() {
    return switch (phase) {
      case FINISHED -> battle().verdict();
      case TOO_FEW -> throw new Refusal(Lineup.TOO_FEW);
      case NO_VIEWER ->
          throw new Refusal(
              "There is no viewer, so there is no game. Run cabinet lemipc 0 during the countdown.");
      case LOBBY ->
          throw new Refusal("The viewer has left the lobby. The game needs one to start.");
      case PLAYING, VIEWER_LEFT -> throw new Refusal("The viewer has left, so the game is off.");
    };
  }

  void pack(IntBuffer out) {
    out.put(paceMillis).put(core);
    out.put(PHASES.indexOf(phase)).put(held ? 1 : 0).put(turn);
    out.put((int) (due >> 32)).put((int) due).put((int) (stopped >> 32)).put((int) stopped);
    out.put(entrants.size());
    for (Entrant entrant : entrants) {
      out.put(entrant.slot()).put(entrant.team()).put(entrant.pid());
    }
    out.put(battle == null ? 0 : 1);
    if (battle != null) {
      battle.pack(out);
    }
  }

  static SharedState unpack(long head, IntBuffer in) {
    SharedState state = new SharedState(in.get(), in.get());
    state.head = head;
    state.phase = PHASES.get(in.get());
    state.held = in.get() != 0;
    state.turn = in.get();
    state.due = (long) in.get() << 32 | Integer.toUnsignedLong(in.get());
    state.stopped = (long) in.get() << 32 | Integer.toUnsignedLong(in.get());
    for (int left = in.get(); left > 0; left--) {
      state.entrants.add(new Entrant(in.get(), in.get(), in.get()));
    }
    state.battle = in.get() == 0 ? null : Battle.unpack(in);
    return state;
  }
}
