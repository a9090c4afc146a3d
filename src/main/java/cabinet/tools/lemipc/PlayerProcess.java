package cabinet.tools.lemipc;

import cabinet.api.Text;
import cabinet.games.lemipc.Battle;
import cabinet.games.lemipc.Strategy;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;

/** One piece, played by one process, which sleeps until the lottery draws it. */
public final class PlayerProcess {
  /** How often a player looks for dead processes: often if the next move is its own. */
  private static final long IDLE_PATROL_NANOS = TimeUnit.SECONDS.toNanos(3);

  private static final long ALERT_PATROL_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private final Participant seat;
  private final int team;
  private final Strategy strategy;
  private final PrintStream log;
  private long secondsShown = -1;
  private boolean started;
  private int target = Battle.NOBODY;
  private int note = Battle.NOBODY;

  private PlayerProcess(Participant seat, int team, Strategy strategy, PrintStream log) {
    this.seat = seat;
    this.team = team;
    this.strategy = strategy;
    this.log = log;
  }

  /**
   * Joins a game, and plays until it ends or the piece dies. A game that is called off is a
   * refusal.
   */
  public static void play(
      Arena arena, int team, Strategy strategy, MatchSettings terms, PrintStream log) {
    try (Participant seat = Participant.take(arena, team, terms)) {
      log.println(
          "joined team "
              + team
              + " in arena "
              + Text.printable(arena.name())
              + " (key "
              + arena.hexKey()
              + ")");
      new PlayerProcess(seat, team, strategy, log).play();
    }
  }

  private void play() {
    for (SharedState ledger = seat.read(); !seat.hasLeft(); ledger = seat.read()) {
      int piece = ledger.pieceOf(seat.number());
      if (ledger.hasBegun() && !ledger.battle().stands(piece)) {
        Battle battle = ledger.battle();
        seat.leave();
        log.println(
            "killed by team " + battle.killer(piece) + " at " + Battle.name(battle.cell(piece)));
      } else if (ledger.isOver()) {
        seat.leave();
        log.println(ledger.verdict());
      } else if (ledger.hasBegun()) {
        fight(ledger, piece);
      } else {
        waitInLobby(ledger);
      }
    }
  }

  private void waitInLobby(SharedState ledger) {
    long seconds = ledger.secondsLeft(System.nanoTime());
    if (seconds != secondsShown && seconds > 0) {
      secondsShown = seconds;
      log.println("starts in " + seconds + " s");
    }
    long second = TimeUnit.SECONDS.toNanos(1);
    seat.await(
        Math.floorMod(ledger.due - System.nanoTime(), second),
        seconds == 0 ? ALERT_PATROL_NANOS : IDLE_PATROL_NANOS);
  }

  private void fight(SharedState ledger, int piece) {
    if (!started) {
      started = true;
      if (ledger.paceMillis == 0) {
        // Only one player runs at a time, and waking it on another core costs more than its move.
        Libc.stayOn(ledger.core);
      }
      log.println("placed at " + Battle.name(ledger.battle().cell(piece)));
    }
    long early = ledger.due - System.nanoTime();
    if (ledger.dozes(piece)) {
      seat.change(fresh -> {
        fresh.wake(piece, System.nanoTime(), seat.dice());
        return true;
      });
    } else if (ledger.turn != piece) {
      seat.await(IDLE_PATROL_NANOS, IDLE_PATROL_NANOS);
    } else if (early > 0) {
      seat.await(early, ALERT_PATROL_NANOS);
    } else {
      seat.change(fresh -> move(fresh, piece)).ifPresent(moved -> report(moved.battle()));
    }
  }

  /** Runs under the lock, so it neither waits nor prints. */
  private boolean move(SharedState ledger, int piece) {
    if (ledger.turn != piece) {
      return false;
    }
    Battle battle = ledger.battle();
    MessageQueue mailbox = seat.premises().mailbox();
    seat.premises().segment().chronicle(battle);
    note = mailbox.take(team);
    strategy.play(battle, piece, note, seat.dice());
    mailbox.post(team, battle.target(team));
    ledger.passTurn(System.nanoTime(), seat.dice());
    return true;
  }

  private void report(Battle battle) {
    int hunted = battle.target(team);
    if (hunted != target && hunted != Battle.NOBODY) {
      target = hunted;
      log.println(
          (hunted == note ? "target received: team " : "target sent: team ")
              + battle.team(hunted)
              + " at "
              + Battle.name(battle.cell(hunted)));
    }
    log.println(LoggedMove.latest(battle).line(battle.moves(), team));
  }
}
