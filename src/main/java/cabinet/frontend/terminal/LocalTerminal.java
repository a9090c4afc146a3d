package cabinet.frontend.terminal;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.console.ConsoleLoop;
import cabinet.console.Display;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;

/**
 * The terminal that Cabinet was started in, as the home of one console: modes, keys and signals.
 */
public final class LocalTerminal implements Display {
  private static final Size LARGEST = new Size(600, 1000);
  private static final boolean REMOTE = System.getenv().containsKey("SSH_TTY");
  private static final int ESCAPE_MILLIS = REMOTE ? 150 : 50;

  /** A terminal that has not answered in this time is taken to be one that never does. */
  private static final int ANSWER_MILLIS = REMOTE ? 1500 : 500;

  /** How long a console has to save after a signal, before it is taken to be stuck. */
  private static final long GRACE_MILLIS = 10_000;

  private final ConsoleLoop loop = new ConsoleLoop();
  private final Tty tty;
  private final Look look;
  private final Attributes cooked;
  private final TerminalWriter painter;
  private final Semaphore answers = new Semaphore(0);
  private volatile boolean reading;
  private Size size;

  private LocalTerminal(Tty tty) throws IOException {
    this.tty = tty;
    look = tty.look();
    cooked = tty.modes();
    painter = new TerminalWriter(tty, () -> loop.post(Console::quit));
    // A terminal that starts with no size at all has never been told it.
    size = tty.size().area() == 0 ? Size.STANDARD : tty.size().atMost(LARGEST);
  }

  /** The terminal on standard input and output, if there is one that can show a screen. */
  public static Optional<LocalTerminal> open() {
    if (System.getenv().getOrDefault("TERM", "").equals("dumb")) {
      return Optional.empty();
    }
    try {
      Optional<Tty> tty =
          System.getProperty("os.name").startsWith("Windows") ? WindowsTty.open() : PosixTty.open();
      return tty.isPresent() ? Optional.of(new LocalTerminal(tty.get())) : Optional.empty();
    } catch (IOException unusable) {
      return Optional.empty();
    }
  }

  /** A terminal that nobody watches, on which the given keys are typed. */
  public static LocalTerminal unattended(String keys) {
    try {
      return new LocalTerminal(PosixTty.unattended(keys));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The loop that {@link #run} runs. Open its console's first screens before that. */
  public ConsoleLoop loop() {
    return loop;
  }

  /** Runs the console to its end. However that comes, games are saved and the terminal put back. */
  public void run() {
    listenForSignals();
    try {
      enter();
      reading = true;
      Thread.ofPlatform().name("keyboard").daemon().start(this::readKeys);
      loop.run(this);
    } finally {
      endReports();
      releaseKeys();
      leave();
    }
  }

  @Override
  public Size size() {
    return size;
  }

  @Override
  public Look look() {
    return look;
  }

  @Override
  public void show(Frame frame) {
    painter.show(frame);
  }

  private void enter() {
    Attributes raw = new Attributes(cooked);
    raw.setLocalFlags(
        EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.IEXTEN, LocalFlag.ISIG), false);
    raw.setInputFlags(EnumSet.of(InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR), false);
    raw.setOutputFlag(Attributes.OutputFlag.OPOST, false);
    raw.setControlChar(ControlChar.VMIN, 1);
    raw.setControlChar(ControlChar.VTIME, 0);
    setModes(raw);
    painter.enter();
  }

  /** Waits for the last report of a key or the mouse, so that none is left for the shell. */
  private void endReports() {
    answers.drainPermits();
    try {
      if (painter.endReports() && reading) {
        var _ = answers.tryAcquire(ANSWER_MILLIS, TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void leave() {
    painter.leave();
    setModes(cooked);
  }

  private void releaseKeys() {
    try {
      tty.releaseKeys();
    } catch (IOException hungUp) {
      // Then nothing more can be typed.
    }
  }

  private void setModes(Attributes modes) {
    try {
      tty.setModes(modes);
    } catch (IOException | UncheckedIOException hungUp) {
      loop.post(Console::quit);
    }
  }

  private void remeasure() {
    try {
      size = tty.size().atMost(LARGEST);
      painter.forget();
    } catch (IOException | UncheckedIOException hungUp) {
      loop.post(Console::quit);
    }
  }

  private void readKeys() {
    KeyDecoder decoder =
        new KeyDecoder(
            ESCAPE_MILLIS, input -> loop.post(_ -> handle(tty.interpret(input))), answers::release);
    try {
      NonBlockingReader keys = tty.keys();
      for (int c = keys.read(); c != NonBlockingReader.EOF; c = keys.read(decoder.patience())) {
        if (c == NonBlockingReader.READ_EXPIRED) {
          decoder.timeOut();
        } else {
          decoder.accept((char) c);
        }
      }
    } catch (IOException hungUp) {
      // It is the same as the end of input.
    } finally {
      reading = false;
      answers.release();
      loop.post(Console::quit);
    }
  }

  private void handle(Input input) {
    if (input.is(Key.control('z')) && tty.hasJobControl()) {
      stopJob();
    } else if (input.is(Key.control('l'))) {
      painter.forget();
    } else {
      loop.console().handle(input);
    }
  }

  private void listenForSignals() {
    for (String name : List.of("INT", "TERM", "HUP")) {
      Signals.register(name, this::quitOrElse);
    }
    tty.onResize(() -> loop.post(_ -> remeasure()));
    if (tty.hasJobControl()) {
      Signals.register("TSTP", () -> loop.post(_ -> stopJob()));
      Signals.register("CONT", () -> loop.post(_ -> comeBack()));
    }
  }

  private void quitOrElse() {
    loop.post(Console::quit);
    try {
      Thread.sleep(GRACE_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    setModes(cooked);
    System.exit(1);
  }

  /** Stops as Ctrl-Z stops any program, and returns after {@code fg}. */
  private void stopJob() {
    loop.console().pause();
    endReports();
    leave();
    Object handler = Signals.registerDefault("TSTP");
    try {
      // Java cannot signal its own process group. The helper stops with us, so this waits for fg.
      new ProcessBuilder("sh", "-c", "kill -s TSTP 0").start().waitFor();
    } catch (IOException e) {
      loop.console().tell("Cabinet could not be stopped: " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    Signals.unregister("TSTP", handler);
    comeBack();
  }

  /** While we were stopped, the shell had the terminal: its modes, picture and size are unknown. */
  private void comeBack() {
    loop.console().pause();
    enter();
    remeasure();
  }
}
