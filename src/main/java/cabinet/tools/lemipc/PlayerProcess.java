package cabinet.tools.lemipc;

import cabinet.api.Text;
import cabinet.games.lemipc.Battle;
import cabinet.games.lemipc.Strategy;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;

/** One piece, played by one process, which sleeps until the lottery draws it. */
public final class PlayerProcess {
  /** How often a player looks for dead processes: often if the next move is its own. */
  private static final long IDLE_CHECK_NANOS = TimeUnit.SECONDS.toNanos(3);

  private static final long ALERT_CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private final Participant participant;
  private final int team;
  private final Strategy strategy;
  private final PrintStream log;
  private long secondsShown = -1;
  private boolean started;
  private int target = Battle.NOBODY;
  private int received = Battle.NOBODY;

  private PlayerProcess(Participant participant, int team, Strategy strategy, PrintStream log) {
    this.participant = participant;
    this.team = team;
    this.strategy = strategy;
    this.log = log;
  }

  /**
   * Joins a game, and plays until it ends or the piece dies. A game that is called off is a
   * refusal.
   */
  public static void play(
      IpcArena arena, int team, Strategy strategy, MatchSettings settings, PrintStream log) {
    try (Participant participant = Participant.join(arena, team, settings)) {
      log.println(
          "joined team "
              + team
              + " in arena "
              + Text.printable(arena.name())
              + " (key "
              + arena.hexKey()
              + ")");
      new PlayerProcess(participant, team, strategy, log).play();
    }
  }

  private void play() {
    for (SharedState state = participant.read();
        !participant.hasLeft();
        state = participant.read()) {
      int piece = state.pieceOf(participant.slot());
      if (state.hasBegun() && !state.battle().stands(piece)) {
        Battle battle = state.battle();
        participant.leave();
        log.println(
            "killed by team " + battle.killer(piece) + " at " + Battle.name(battle.cell(piece)));
      } else if (state.isOver()) {
        participant.leave();
        log.println(state.verdict());
      } else if (state.hasBegun()) {
        fight(state, piece);
      } else {
        waitInLobby(state);
      }
    }
  }

  private void waitInLobby(SharedState state) {
    long seconds = state.secondsLeft(System.nanoTime());
    if (seconds != secondsShown && seconds > 0) {
      secondsShown = seconds;
      log.println("starts in " + seconds + " s");
    }
    long second = TimeUnit.SECONDS.toNanos(1);
    participant.await(
        Math.floorMod(state.due - System.nanoTime(), second),
        seconds == 0 ? ALERT_CHECK_NANOS : IDLE_CHECK_NANOS);
  }

  private void fight(SharedState state, int piece) {
    if (!started) {
      started = true;
      if (state.paceMillis == 0) {
        // Only one player runs at a time, and waking it on another core costs more than its move.
        Libc.stayOn(state.core);
      }
      log.println("placed at " + Battle.name(state.battle().cell(piece)));
    }
    long early = state.due - System.nanoTime();
    if (state.isStopped(piece)) {
      participant.change(fresh -> {
        fresh.resume(piece, System.nanoTime(), participant.dice());
        return true;
      });
    } else if (state.turn != piece) {
      participant.await(IDLE_CHECK_NANOS, IDLE_CHECK_NANOS);
    } else if (early > 0) {
      participant.await(early, ALERT_CHECK_NANOS);
    } else {
      participant.change(fresh -> move(fresh, piece)).ifPresent(moved -> report(moved.battle()));
    }
  }

  /** Runs under the lock, so it neither waits nor prints. */
  private boolean move(SharedState state, int piece) {
    if (state.turn != piece) {
      return false;
    }
    Battle battle = state.battle();
    MessageQueue queue = participant.objects().queue();
    participant.objects().segment().logMove(battle);
    received = queue.take(team);
    strategy.play(battle, piece, received, participant.dice());
    queue.post(team, battle.target(team));
    state.passTurn(System.nanoTime(), participant.dice());
    return true;
  }

  private void report(Battle battle) {
    int hunted = battle.target(team);
    if (hunted != target && hunted != Battle.NOBODY) {
      target = hunted;
      log.println(
          (hunted == received ? "target received: team " : "target sent: team ")
              + battle.team(hunted)
              + " at "
              + Battle.name(battle.cell(hunted)));
    }
    log.println(LoggedMove.latest(battle).line(battle.moves(), team));
  }
}
