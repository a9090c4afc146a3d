package cabinet.tools.lemipc;

import cabinet.console.Console;
import cabinet.console.ConsoleLoop;
import cabinet.frontend.terminal.LocalTerminal;
import java.io.PrintStream;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The process that shows a game. It takes no part in the rules, and no move waits for it. */
public final class ViewerProcess {
  private static final long CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  /** In a fast game, the moves of this long are shown together. */
  private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  private static final long FINAL_BOARD_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final Participant participant;
  private final Consumer<SharedState> task;

  /** A viewer that also runs a task each time that it has looked at the shared state. */
  ViewerProcess(Participant participant, Consumer<SharedState> task) {
    this.participant = participant;
    this.task = task;
  }

  /**
   * Joins a game, and shows it on the terminal or else as lines. One that is called off is a
   * refusal.
   */
  public static void watch(
      IpcArena arena, MatchSettings settings, Optional<LocalTerminal> terminal, PrintStream out) {
    try (Participant participant = Participant.join(arena, Participant.VIEWER, settings)) {
      new ViewerProcess(participant, _ -> {}).show(terminal, out);
    }
  }

  void show(Optional<LocalTerminal> terminal, PrintStream out) {
    Transcript transcript = new Transcript(participant, out);
    if (terminal.isPresent()) {
      showOn(terminal.get());
    } else {
      follow(transcript::update);
    }
    transcript.conclude(participant.read());
  }

  /** The console sleeps on its keyboard and we on a semaphore, so each has a thread. */
  private void showOn(LocalTerminal terminal) {
    ConsoleLoop loop = terminal.loop();
    ViewerScreen screen = new ViewerScreen(loop.console(), participant.arena(), participant.read());
    loop.console().open(screen);
    Thread.ofPlatform()
        .name("follower")
        .daemon()
        .start(() -> {
          try {
            follow(state -> loop.post(_ -> screen.update(state)));
            if (participant.read().phase == SharedState.Phase.FINISHED) {
              LockSupport.parkNanos(FINAL_BOARD_NANOS);
            }
            loop.post(Console::quit);
          } catch (RuntimeException failure) {
            // Thrown on the console's thread, it puts the terminal back and reaches the user.
            loop.post(_ -> {
              throw failure;
            });
          }
        });
    terminal.run();
    participant.leave();
  }

  /** Passes on each new shared state, and each second of the countdown, until the game is over. */
  private void follow(Consumer<SharedState> listener) {
    long shown = 0;
    while (!participant.hasLeft()) {
      SharedState state = participant.read();
      if (state.head != shown || !state.hasBegun()) {
        shown = state.head;
        listener.accept(state);
        LockSupport.parkNanos(FRAME_NANOS);
      }
      if (state.isOver()) {
        participant.leave();
      } else {
        task.accept(state);
        boolean starting =
            !state.hasBegun() && !state.held && state.due - System.nanoTime() < CHECK_NANOS;
        participant.await(CHECK_NANOS, starting ? FRAME_NANOS : CHECK_NANOS);
      }
    }
  }
}
