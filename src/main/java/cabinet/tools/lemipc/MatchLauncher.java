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
public final class MatchLauncher {
  /** Players end with their game. One that takes longer than this has been stopped. */
  private static final long EXIT_NANOS = TimeUnit.SECONDS.toNanos(3);

  /** From here up, an exit status says that a signal ended the process. */
  private static final int SIGNALLED = 128;

  private final Participant participant;
  private final List<Process> children = new ArrayList<>();
  private final Deque<List<String>> pending = new ArrayDeque<>();
  private boolean stopping;

  private MatchLauncher(Participant participant) {
    this.participant = participant;
  }

  /**
   * Plays a match to its end.
   *
   * @param program the command that starts this program
   */
  public static void play(
      IpcArena arena,
      Lineup lineup,
      MatchSettings settings,
      List<String> program,
      Optional<LocalTerminal> terminal,
      PrintStream out) {
    try (Participant participant = Participant.host(arena, settings)) {
      MatchLauncher match = new MatchLauncher(participant);
      for (int team : lineup.pieces()) {
        List<String> command = new ArrayList<>(program);
        // With no lobby of its own, a child that outlives this process gives up at once.
        command.addAll(
            List.of(
                "lemipc",
                Integer.toString(team),
                "--arena=" + arena.name(),
                "--lobby=0",
                "--ai=" + lineup.strategy(team).word()));
        match.pending.add(command);
      }
      Runtime.getRuntime().addShutdownHook(new Thread(match::stop, "stop-match"));
      try {
        new ViewerProcess(participant, match::startPlayers).show(terminal, out);
      } finally {
        match.stop();
      }
    }
  }

  /** Starts players, a few at a time so that the machine stays lively, until all are in. */
  private synchronized void startPlayers(SharedState state) {
    if (!state.held || stopping) {
      return;
    }
    if (children.stream().anyMatch(child -> !child.isAlive() && child.exitValue() < SIGNALLED)) {
      throw new Refusal("A player could not join. To see why, start one by hand: cabinet lemipc 1");
    }
    long onTheirWay =
        children.stream()
            .filter(child ->
                child.isAlive() && state.entrants.stream().noneMatch(e -> e.pid() == child.pid()))
            .count();
    if (onTheirWay == 0 && pending.isEmpty()) {
      participant.change(fresh -> {
        fresh.held = false;
        return true;
      });
    }
    for (;
        onTheirWay < 2L * Runtime.getRuntime().availableProcessors() && !pending.isEmpty();
        onTheirWay++) {
      children.add(start(pending.remove()));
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
  private synchronized void stop() {
    if (stopping) {
      return;
    }
    stopping = true;
    participant.leave();
    long deadline = System.nanoTime() + EXIT_NANOS;
    for (Process child : children) {
      child
          .onExit()
          .completeOnTimeout(child, deadline - System.nanoTime(), TimeUnit.NANOSECONDS)
          .join();
      child.destroyForcibly().onExit().join();
    }
    participant.arena().clean();
  }
}
