package cabinet.command;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.engine.Catalogue;
import cabinet.engine.UsageError;
import cabinet.frontend.terminal.LocalTerminal;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.plugins.PluginFolder;
import cabinet.kernel.saving.SaveQueue;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.sqlite.SqliteStorage;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts that commands work with, put together: games, saves, standard streams and terminal. */
public final class CommandContext implements AutoCloseable {
  private final Function<Storage, Catalogue> builtIn;

  private final boolean isRemote;
  private volatile boolean closed;
  private final DataFolder folder;
  private final Storage store;
  private final PluginFolder plugins;
  private @Nullable Kernel kernel;
  private final LineReader in;
  private final PrintStream out;
  private final PrintStream err;
  private final Supplier<Optional<LocalTerminal>> terminals;

  public CommandContext(
      Function<Storage, Catalogue> builtIn,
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
    this.builtIn = builtIn;
    isRemote = false;
    store = new SqliteStorage(folder);
    plugins = new PluginFolder(folder.games());
  }

  private CommandContext(CommandContext host, Kernel kernel, PrintStream out, PrintStream err) {
    folder = host.folder;
    builtIn = host.builtIn;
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

  public static CommandContext ofThisProcess(Function<Storage, Catalogue> builtIn) {
    return new CommandContext(
        builtIn,
        DataFolder.locate(System.getenv(), System.getProperty("os.name")),
        System.in,
        System.out,
        System.err,
        LocalTerminal::open);
  }

  public DataFolder folder() {
    return folder;
  }

  public Storage store() {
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
              plugins.addTo(builtIn.apply(store), this::tell),
              store,
              new SaveQueue(store.runs()),
              KernelStorage.LOCAL_PLAYER,
              InstantSource.system());
    }
    return kernel;
  }

  /** Reads a list that must be true. A host looks after its own store. */
  public <T> T readChecked(Function<Kernel, T> read) {
    Kernel reader = kernel();
    return isRemote
        ? read.apply(reader)
        : store.readInspected(KernelStorage.Depth.LISTS, () -> read.apply(reader));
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

  public LocalConsole console() {
    return new LocalConsole(this);
  }

  boolean isClosed() {
    return closed;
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

  /** Waits for the last saves. */
  public void requireSaved() {
    if (!kernel().flush()) {
      throw new Refusal("Your latest play could not be saved. " + kernel().trouble().orElse(""));
    }
  }

  @Override
  public void close() {
    closed = true;
    out.flush();
    try (store) {
      store.backUpIfDue();
      store.settings().takeNotice(KernelStorage.LOCAL_PLAYER).ifPresent(this::tell);
    } catch (Refusal failure) {
      // Both wait for a disk that can be written, and what could not be saved has been reported.
    }
  }
}
