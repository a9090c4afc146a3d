package cabinet.command;

import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Text;
import cabinet.cli.Games;
import cabinet.console.Console;
import cabinet.console.ConsoleLoop;
import cabinet.console.screens.Navigator;
import cabinet.console.screens.StartScreen;
import cabinet.engine.UsageError;
import cabinet.engine.recording.RunCodec;
import cabinet.frontend.terminal.LocalTerminal;
import cabinet.kernel.Kernel;
import cabinet.kernel.Run;
import cabinet.kernel.plugins.PluginFolder;
import cabinet.kernel.saving.RunStore;
import cabinet.kernel.saving.SaveQueue;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.SqliteStorage;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts that commands work with, put together: games, saves, standard streams and terminal. */
public final class CommandContext implements AutoCloseable {
  /** The first frames and the first list have the cores to themselves. */
  private static final long INSPECTION_DELAY_MILLIS = 150;

  private final boolean isRemote;
  private volatile boolean closed;
  private final DataFolder folder;
  private final RunStore store;
  private final PluginFolder plugins;
  private @Nullable Kernel kernel;
  private final LineReader in;
  private final PrintStream out;
  private final PrintStream err;
  private final Supplier<Optional<LocalTerminal>> terminals;

  public CommandContext(
      DataFolder folder,
      InputStream in,
      PrintStream out,
      PrintStream err,
      Supplier<Optional<LocalTerminal>> terminals) {
    this.in = new LineReader(in);
    this.out = out;
    this.err = err;
    this.terminals = terminals;
    this.folder = folder;
    isRemote = false;
    store = new SqliteStorage(folder);
    plugins = new PluginFolder(folder.games());
  }

  private CommandContext(CommandContext host, Kernel kernel, PrintStream out, PrintStream err) {
    folder = host.folder;
    isRemote = true;
    store = host.store;
    plugins = host.plugins;
    this.kernel = kernel;
    this.out = out;
    this.err = err;
    in = new LineReader(InputStream.nullInputStream());
    terminals = Optional::empty;
  }

  /** The same parts for one of a host's players, with no terminal and no input. */
  public CommandContext forPlayer(Kernel theirs, PrintStream theirOut, PrintStream theirErr) {
    return new CommandContext(this, theirs, theirOut, theirErr);
  }

  public static CommandContext ofThisProcess() {
    return new CommandContext(
        DataFolder.locate(System.getenv(), System.getProperty("os.name")),
        System.in,
        System.out,
        System.err,
        LocalTerminal::open);
  }

  public DataFolder folder() {
    return folder;
  }

  public RunStore store() {
    return store;
  }

  public PluginFolder plugins() {
    return plugins;
  }

  public Kernel kernel() {
    if (kernel == null) {
      try {
        // A backup that has been copied in may bring added games with it.
        store.upgrade();
      } catch (StoreFailure failure) {
        // Whatever needs the saves meets the same failure, and reports it.
      }
      kernel =
          new Kernel(
              plugins.addTo(Games.CATALOGUE, this::tell),
              store,
              new SaveQueue(store),
              RunStore.LOCAL_PLAYER,
              InstantSource.system());
    }
    return kernel;
  }

  /** The kernel, for printing a list that must be true. A host looks after its own store. */
  public Kernel checkedKernel() {
    if (!isRemote) {
      store.inspect(RunStore.Depth.LISTS);
    }
    return kernel();
  }

  /** Waits, before any play, for an older Cabinet to let go of saves that must be upgraded. */
  public void awaitUpgrade() {
    for (boolean told = false; ; told = true) {
      try {
        store.upgrade();
        return;
      } catch (StoreFailure failure) {
        if (failure.kind() != StoreFailure.Kind.IN_OLDER_HANDS) {
          return;
        }
        if (!told) {
          tell(failure.getMessage() + ". Waiting for it; Ctrl-C gives up.");
        }
      }
    }
  }

  /** Looks for damage while a console runs, and does something on its thread after a repair. */
  public void inspectBehind(ConsoleLoop loop, Runnable afterRepair) {
    CompletableFuture.delayedExecutor(
            INSPECTION_DELAY_MILLIS,
            TimeUnit.MILLISECONDS,
            Thread.ofPlatform().name("inspector").daemon()::start)
        .execute(() -> {
          try {
            if (!closed && store.inspect(RunStore.Depth.EVERYTHING)) {
              loop.post(_ -> afterRepair.run());
            }
          } catch (StoreFailure failure) {
            // The console meets the same failure if it matters, and reports it.
          }
        });
  }

  /** The next line of standard input, or nothing at its end. */
  public Optional<String> readLine() {
    return in.next();
  }

  /** Where results go. */
  public PrintStream out() {
    return out;
  }

  /** Where messages go. */
  public PrintStream err() {
    return err;
  }

  public void tell(String message) {
    err.println("cabinet: " + Text.printable(message));
  }

  /** Says why something was refused, and returns the exit status for that. */
  public int refuse(Refusal refusal) {
    tell(refusal.getMessage());
    return refusal instanceof UsageError ? 2 : 1;
  }

  public Optional<LocalTerminal> terminalIfAny() {
    return terminals.get();
  }

  /** The terminal, or a refusal that names what works without one. */
  public LocalTerminal terminal() {
    awaitUpgrade();
    return terminals
        .get()
        .orElseThrow(() ->
            new Refusal(
                "This needs a terminal. Without one, try games, ps, scores, history, sim or escape check; see cabinet --help."));
  }

  /** Shows the starting screen at once, and the saved games as soon as they have been read. */
  public void openConsole() {
    LocalTerminal terminal = terminal();
    ConsoleLoop loop = terminal.loop();
    StartScreen start = new Navigator(loop.console(), kernel()).openStartScreen();
    Runnable opener =
        () -> {
          openStore();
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
  public void host(LocalTerminal terminal, Consumer<Navigator> opening) {
    opening.accept(new Navigator(terminal.loop().console(), kernel()));
    run(terminal);
  }

  /** Plays one run and nothing else. Returns it, or the run that was rewound from its end. */
  public <S, C> Run<S, C> playAlone(LocalTerminal terminal, Run<S, C> run, Size smallest) {
    Supplier<Run<S, C>> latest =
        new Navigator(terminal.loop().console(), kernel()).playAlone(run, smallest);
    run(terminal);
    return latest.get();
  }

  private void run(LocalTerminal terminal) {
    inspectBehind(
        terminal.loop(), () -> kernel().takeNotice().ifPresent(terminal.loop().console()::tell));
    terminal.run();
    finish(terminal.loop().console());
  }

  /** Says what a console that is over had no time to say, and waits for its last saves. */
  public void finish(Console console) {
    console.partingWords().ifPresent(this::tell);
    requireSaved();
  }

  public void requireSaved() {
    if (!kernel().flush()) {
      throw new Refusal("Your latest play could not be saved. " + kernel().trouble().orElse(""));
    }
  }

  private void openStore() {
    try {
      store.countPaused(RunStore.LOCAL_PLAYER);
    } catch (StoreFailure failure) {
      // The starting screen meets the same failure when it reads its list, and reports it.
    }
  }

  @Override
  public void close() {
    closed = true;
    out.flush();
    try (store) {
      store.backUpIfDue();
      store.takeNotice(RunStore.LOCAL_PLAYER).ifPresent(this::tell);
    } catch (Refusal failure) {
      // Both wait for a disk that can be written, and what could not be saved has been reported.
    }
  }
}
