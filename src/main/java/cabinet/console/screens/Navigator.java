package cabinet.console.screens;

import static java.util.Objects.requireNonNull;

import cabinet.api.Size;
import cabinet.console.ConfirmScreen;
import cabinet.console.Console;
import cabinet.console.Screen;
import cabinet.console.screens.ReplayScreen.Purpose;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Replay;
import cabinet.kernel.Kernel;
import cabinet.kernel.Run;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;

/** One player's console and kernel together: the ways from one screen into a game or a replay. */
public record Navigator(Console console, Kernel kernel, ConsoleExtras extras) {
  /**
   * Rewinding a finished game begins this long before its end, where something can still be done.
   */
  private static final int RUN_UP_MILLIS = 2000;

  public Navigator {
    console.watch(kernel::trouble);
    console.speaker().rememberIn(kernel.settings());
  }

  public Navigator(Console console, Kernel kernel) {
    this(console, kernel, ConsoleExtras.HOME);
  }

  /**
   * Opens the starting screen. It answers keys at once, and lists the saves when first asked to.
   */
  public StartScreen openStartScreen() {
    StartScreen screen = new StartScreen(this);
    console.open(screen);
    return screen;
  }

  public void play(Run<?, ?> run) {
    console.open(playScreen(run));
  }

  /**
   * Plays a run that is all there is: leaving it, or its end, ends the console.
   *
   * @param smallest the least room in which it can be played
   * @return the run in play, which is a new one if the player has rewound from the end
   */
  public <S, C> Supplier<Run<S, C>> playAlone(Run<S, C> run, Size smallest) {
    AtomicReference<Run<S, C>> latest = new AtomicReference<>(run);
    console.open(aloneScreen(latest, smallest));
    return latest::get;
  }

  /** Resumes a process as all there is, taking it over if need be. */
  public void resumeAlone(long pid) {
    console.open(aloneScreen(kernel.resume(pid, console::tell)).countDown());
  }

  private <S, C> PlayScreen<S, C> aloneScreen(Run<S, C> run) {
    return aloneScreen(new AtomicReference<>(run), Size.STANDARD);
  }

  /** Resumes a process, asking first if that would take it from another console. */
  public void resume(long pid, Screen from) {
    Runnable resume = () -> console.open(playScreen(kernel.resume(pid, console::tell)).countDown());
    kernel.flush();
    if (kernel.paused(pid).inPlay()) {
      console.open(
          new ConfirmScreen(
              console,
              from,
              "Game "
                  + pid
                  + " is being played somewhere else. Take it over here? It will stop there.",
              resume));
    } else {
      resume.run();
    }
  }

  public <S, C> void watch(Replay<S, C> replay) {
    console.open(
        new ReplayScreen<>(
            console, new Playback<>(replay, 0), Purpose.WATCHING, Size.STANDARD, this::takeOver));
  }

  /** Plays on from a moment of a replay, as a new process, in place of the screen that shows it. */
  void takeOver(Playback<?, ?> moment) {
    console.replace(playScreen(kernel.fork(moment, Ranking.TAKEN_OVER)).countDown());
  }

  /** Lets the player wind a run that is in play back to an earlier moment. */
  <S, C> void rewind(Run<S, C> run, Size smallest) {
    Replay<S, C> replay = kernel.replay(run);
    console.open(
        new ReplayScreen<>(
            console,
            new Playback<>(replay, replay.ticks()),
            Purpose.REWINDING,
            smallest,
            moment -> {
              if (!moment.isAtEnd()) {
                run.rewindTo(moment);
              }
              console.back();
            }));
  }

  /** Lets the player go on from before a run's end, in place of the screen that shows that end. */
  <S, C> void rewindFromEnd(
      Run<S, C> finished, Size smallest, Function<Run<S, C>, PlayScreen<S, C>> screenFor) {
    Replay<S, C> replay = kernel.replay(finished);
    Playback<S, C> playback =
        new Playback<>(replay, replay.ticks() - Math.ceilDiv(RUN_UP_MILLIS, replay.tickMillis()));
    console.open(
        new ReplayScreen<>(
            console,
            playback,
            Purpose.REWINDING,
            smallest,
            moment -> {
              PlayScreen<S, C> next = screenFor.apply(kernel.fork(moment, Ranking.REWOUND));
              console.back();
              console.replace(next.countDown());
            }));
  }

  <S, C> PlayScreen<S, C> playScreen(Run<S, C> run) {
    return new PlayScreen<>(this, run, Size.STANDARD, view -> new ResultScreen(this, run, view));
  }

  private <S, C> PlayScreen<S, C> aloneScreen(AtomicReference<Run<S, C>> latest, Size smallest) {
    Run<S, C> run = requireNonNull(latest.get());
    Runnable rewind =
        () ->
            rewindFromEnd(
                run,
                smallest,
                fork -> {
                  latest.set(fork);
                  return aloneScreen(latest, smallest);
                });
    return new PlayScreen<>(
        this,
        run,
        smallest,
        view -> new FinalFrameScreen(console, view, run.machine().status(), smallest, rewind));
  }
}
