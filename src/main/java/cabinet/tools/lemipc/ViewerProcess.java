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
  private static final long PATROL_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  /** In a fast game, the moves of this long are shown together. */
  private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  private static final long FINAL_BOARD_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final Participant seat;
  private final Consumer<SharedState> chore;

  /** A viewer that also does a chore each time that it has looked at the ledger. */
  ViewerProcess(Participant seat, Consumer<SharedState> chore) {
    this.seat = seat;
    this.chore = chore;
  }

  /**
   * Joins a game, and shows it on the terminal or else as lines. One that is called off is a
   * refusal.
   */
  public static void watch(
      Arena arena, MatchSettings terms, Optional<LocalTerminal> terminal, PrintStream out) {
    try (Participant seat = Participant.take(arena, Participant.VIEWER, terms)) {
      new ViewerProcess(seat, _ -> {}).show(terminal, out);
    }
  }

  void show(Optional<LocalTerminal> terminal, PrintStream out) {
    Transcript transcript = new Transcript(seat, out);
    if (terminal.isPresent()) {
      showOn(terminal.get());
    } else {
      follow(transcript::update);
    }
    transcript.conclude(seat.read());
  }

  /** The console sleeps on its keyboard and we on our bell, so each has a thread. */
  private void showOn(LocalTerminal terminal) {
    ConsoleLoop loop = terminal.loop();
    ViewerScreen screen = new ViewerScreen(loop.console(), seat.arena(), seat.read());
    loop.console().open(screen);
    Thread.ofPlatform()
        .name("follower")
        .daemon()
        .start(() -> {
          try {
            follow(ledger -> loop.post(_ -> screen.update(ledger)));
            if (seat.read().phase == SharedState.Phase.FINISHED) {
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
    seat.leave();
  }

  /** Passes on each new ledger, and each second of the countdown, until the game is over. */
  private void follow(Consumer<SharedState> audience) {
    long shown = 0;
    while (!seat.hasLeft()) {
      SharedState ledger = seat.read();
      if (ledger.head != shown || !ledger.hasBegun()) {
        shown = ledger.head;
        audience.accept(ledger);
        LockSupport.parkNanos(FRAME_NANOS);
      }
      if (ledger.isOver()) {
        seat.leave();
      } else {
        chore.accept(ledger);
        boolean starting =
            !ledger.hasBegun() && !ledger.held && ledger.due - System.nanoTime() < PATROL_NANOS;
        seat.await(PATROL_NANOS, starting ? FRAME_NANOS : PATROL_NANOS);
      }
    }
  }
}
