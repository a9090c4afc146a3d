package cabinet.command;

import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.console.ConsoleLoop;
import cabinet.console.screens.Navigator;
import cabinet.console.screens.StartScreen;
import cabinet.engine.recording.RunCodec;
import cabinet.frontend.terminal.LocalTerminal;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.saving.StoreFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs a console for the player at this computer, and says afterwards what is left to say. */
public record LocalConsole(CommandContext context) {
  /** The first frames and the first list have the cores to themselves. */
  private static final long INSPECTION_DELAY_MILLIS = 150;

  /** The terminal, or a refusal that names what works without one. */
  public LocalTerminal terminal() {
    context.awaitUpgrade();
    return context
        .terminalIfAny()
        .orElseThrow(() ->
            new Refusal(
                "This needs a terminal. Without one, try games, ps, scores, history, sim or escape check; see cabinet --help."));
  }

  /** Shows the starting screen at once, and the saved games as soon as they have been read. */
  public void openStartScreen() {
    LocalTerminal terminal = terminal();
    ConsoleLoop loop = terminal.loop();
    StartScreen start = new Navigator(loop.console(), context.kernel()).openStartScreen();
    Runnable opener =
        () -> {
          openStorage();
          loop.post(_ -> start.listOnce());
          inspectBehind(loop, start::refresh);
          RunCodec.warmUp();
        };
    // Posted work follows the first frame, which then has the cores to itself.
    loop.post(_ -> Thread.ofPlatform().name("opener").daemon().start(opener));
    terminal.run();
    finish(loop.console());
  }

  /** Runs a console whose first screens the caller opens. */
  public void show(Consumer<Navigator> opening) {
    show(terminal(), opening);
  }

  public void show(LocalTerminal terminal, Consumer<Navigator> opening) {
    show(terminal.loop(), terminal::run, opening);
  }

  /** The same on any display, which the given code drives until the console is over. */
  public void show(ConsoleLoop loop, Runnable display, Consumer<Navigator> opening) {
    opening.accept(new Navigator(loop.console(), context.kernel()));
    inspectBehind(
        loop, () -> context.kernel().settings().takeNotice().ifPresent(loop.console()::tell));
    display.run();
    finish(loop.console());
  }

  /** Plays one run and nothing else. Returns it, or the run that was rewound from its end. */
  public <S, C> Run<S, C> playAlone(LocalTerminal terminal, Run<S, C> run, Size smallest) {
    List<Supplier<Run<S, C>>> latest = new ArrayList<>();
    show(terminal, navigator -> latest.add(navigator.playAlone(run, smallest)));
    return latest.getFirst().get();
  }

  /** Looks for damage while a console runs, and does something on its thread after a repair. */
  private void inspectBehind(ConsoleLoop loop, Runnable afterRepair) {
    CompletableFuture.delayedExecutor(
            INSPECTION_DELAY_MILLIS,
            TimeUnit.MILLISECONDS,
            Thread.ofPlatform().name("inspector").daemon()::start)
        .execute(() -> {
          try {
            if (!context.isClosed() && context.store().inspect(KernelStorage.Depth.EVERYTHING)) {
              loop.post(_ -> afterRepair.run());
            }
          } catch (StoreFailure failure) {
            // The console meets the same failure if it matters, and reports it.
          }
        });
  }

  private void finish(Console console) {
    console.partingWords().ifPresent(context::tell);
    context.requireSaved();
  }

  private void openStorage() {
    try {
      context.store().runs().countPaused(KernelStorage.LOCAL_PLAYER);
    } catch (StoreFailure failure) {
      // The starting screen meets the same failure when it reads its list, and reports it.
    }
  }
}
