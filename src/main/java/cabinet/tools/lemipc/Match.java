package cabinet.tools.lemipc;

import cabinet.api.Refusal;
import cabinet.frontend.terminal.LocalTerminal;
import cabinet.games.lemipc.Lineup;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A whole game in one command: this process is the viewer, and the players are its children. */
public final class Match {
  /** Players end with their game. One that takes longer than this has been stopped. */
  private static final long EXIT_NANOS = TimeUnit.SECONDS.toNanos(3);

  /** From here up, an exit status says that a signal ended the process. */
  private static final int SIGNALLED = 128;

  private final Participant seat;
  private final List<Process> children = new ArrayList<>();
  private final Deque<List<String>> unborn = new ArrayDeque<>();
  private boolean dismissed;

  private Match(Participant seat) {
    this.seat = seat;
  }

  /**
   * Plays a match to its end.
   *
   * @param context the command that starts this program
   */
  public static void play(
      Arena arena,
      Lineup lineup,
      MatchSettings terms,
      List<String> context,
      Optional<LocalTerminal> terminal,
      PrintStream out) {
    try (Participant seat = Participant.host(arena, terms)) {
      Match match = new Match(seat);
      for (int team : lineup.pieces()) {
        List<String> command = new ArrayList<>(context);
        // With no lobby of its own, a child that outlives this process gives up at once.
        command.addAll(
            List.of(
                "lemipc",
                Integer.toString(team),
                "--arena=" + arena.name(),
                "--lobby=0",
                "--ai=" + lineup.strategy(team).word()));
        match.unborn.add(command);
      }
      Runtime.getRuntime().addShutdownHook(new Thread(match::dismiss, "dismissal"));
      try {
        new ViewerProcess(seat, match::gather).show(terminal, out);
      } finally {
        match.dismiss();
      }
    }
  }

  /** Starts players, a few at a time so that the machine stays lively, until all are in. */
  private synchronized void gather(SharedState ledger) {
    if (!ledger.held || dismissed) {
      return;
    }
    if (children.stream().anyMatch(child -> !child.isAlive() && child.exitValue() < SIGNALLED)) {
      throw new Refusal("A player could not join. To see why, start one by hand: cabinet lemipc 1");
    }
    long onTheirWay =
        children.stream()
            .filter(child ->
                child.isAlive() && ledger.entrants.stream().noneMatch(e -> e.pid() == child.pid()))
            .count();
    if (onTheirWay == 0 && unborn.isEmpty()) {
      seat.change(fresh -> {
        fresh.held = false;
        return true;
      });
    }
    for (;
        onTheirWay < 2L * Runtime.getRuntime().availableProcessors() && !unborn.isEmpty();
        onTheirWay++) {
      children.add(start(unborn.remove()));
    }
  }

  private static Process start(List<String> command) {
    try {
      return new ProcessBuilder(command)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      throw new Refusal("A player could not be started: " + e.getMessage(), e);
    }
  }

  /** Ends the game, sees every child out, and clears up after any that had to be killed. */
  private synchronized void dismiss() {
    if (dismissed) {
      return;
    }
    dismissed = true;
    seat.leave();
    long deadline = System.nanoTime() + EXIT_NANOS;
    for (Process child : children) {
      child
          .onExit()
          .completeOnTimeout(child, deadline - System.nanoTime(), TimeUnit.NANOSECONDS)
          .join();
      child.destroyForcibly().onExit().join();
    }
    seat.arena().clean();
  }
}
