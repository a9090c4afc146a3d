package cabinet.console;

import cabinet.api.Size;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Kernel;
import cabinet.kernel.Run;
import cabinet.kernel.StoreFailure;
import java.util.Map;

/** One player's console and kernel together: the ways from one screen into a game. */
public record Arcade(Console console, Kernel kernel) {
  public Arcade {
    console.watch(kernel.scribe()::trouble);
    console.speaker().rememberIn(kernel.settings());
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
   */
  public void playAlone(Run<?, ?> run, Size smallest) {
    console.open(
        new PlayScreen(
            console, run, smallest, () -> new Curtain(console, run.machine(), smallest)));
  }

  /** Resumes a process, asking first if that would take it from another console. */
  public void resume(long pid, Screen from) {
    Runnable resume =
        () -> {
          PlayScreen screen = playScreen(kernel.resume(pid, console::tell));
          screen.countDown();
          console.open(screen);
        };
    kernel.scribe().flush();
    if (kernel.paused(pid).inPlay()) {
      console.open(
          new Question(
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

  /** The options that the player has set for a game. A store that fails must not stop play. */
  Map<String, String> optionsFor(Cartridge<?, ?> cartridge) {
    try {
      return kernel.settings().options(cartridge.description());
    } catch (StoreFailure failure) {
      return Map.of();
    }
  }

  PlayScreen playScreen(Run<?, ?> run) {
    return new PlayScreen(console, run, Size.STANDARD, () -> new ResultScreen(this, run));
  }
}
