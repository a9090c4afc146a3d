package cabinet.host;

import static java.util.Objects.requireNonNull;

import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.accounts.RateLimiter;
import cabinet.api.Device;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.api.Text;
import cabinet.console.Console;
import cabinet.console.ConsoleLoop;
import cabinet.console.Display;
import cabinet.console.screens.Navigator;
import cabinet.host.Transport.Parting;
import cabinet.host.screens.HostedExtras;
import cabinet.kernel.Kernel;
import cabinet.kernel.saving.StoreFailure;
import cabinet.render.Frame;
import cabinet.render.Look;
import io.prometheus.metrics.core.datapoints.CounterDataPoint;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One connection's console, on a virtual thread of its own. A slow link costs it frames, never
 * ticks.
 */
public final class Connection implements Display {
  /** A link that has not answered for this long has its game paused. */
  private static final long LAG_NANOS = TimeUnit.SECONDS.toNanos(5);

  /** Ticks wait for a multiple of this, so that many connections share each waking of a core. */
  private static final long GRAIN_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

  private static final int BURST_SECONDS = 5;
  private static final int SAVING_SECONDS = 8;

  private record Farewell(Parting parting, String message) {}

  public final Host host;
  final Transport transport;
  final Optional<Credential> credential;
  final ConsoleLoop loop = new ConsoleLoop();
  public final SpectatorFeed feed = new SpectatorFeed();
  public volatile Player player;

  private final RateLimiter inputs;
  private final CounterDataPoint bytes;
  private final AtomicReference<@Nullable Farewell> farewell = new AtomicReference<>();
  private final CompletableFuture<Connection> saved = new CompletableFuture<>();
  private final AtomicBoolean dropped = new AtomicBoolean();
  private final Runnable sent = this::sent;
  private long lastBell;
  private volatile boolean sending;
  private volatile long lastInput = System.nanoTime();
  private volatile long lastAnswer = System.nanoTime();

  Connection(Host host, Player player, Optional<Credential> credential, Transport transport) {
    this.host = host;
    this.player = player;
    this.credential = credential;
    this.transport = transport;
    inputs =
        new RateLimiter(
            BURST_SECONDS * host.limits().inputsPerSecond(),
            Duration.ofSeconds(BURST_SECONDS),
            System::nanoTime);
    bytes = host.metrics().bytes.labelValues(transport.via());
  }

  /** Takes something that the player did, which counts as so many inputs against the limit. */
  public void accept(int weight, Consumer<Console> input) {
    lastInput = System.nanoTime();
    if (!inputs.take(weight)) {
      dismiss(Parting.REFUSED, "Too much input came too fast.");
    } else if (farewell.get() == null) {
      loop.post(input);
    }
  }

  /** Runs something on the console's thread. */
  public void post(Consumer<Console> task) {
    loop.post(task);
  }

  /** Saves, and ends the connection. The first reason given is the one that counts. */
  public void dismiss(Parting parting, String message) {
    if (farewell.compareAndSet(null, new Farewell(parting, message))) {
      loop.post(Console::quit);
    }
  }

  /**
   * Dismisses the connections, and waits a few seconds at most. Says whether all of them have left.
   */
  static boolean dismissAll(Collection<Connection> connections, String message) {
    CompletableFuture<?>[] saves =
        connections.stream()
            .map(connection -> {
              connection.dismiss(Parting.COME_BACK, message);
              return connection.saved;
            })
            .toArray(CompletableFuture<?>[]::new);
    CompletableFuture.allOf(saves).completeOnTimeout(null, SAVING_SECONDS, TimeUnit.SECONDS).join();
    return Stream.of(saves).allMatch(CompletableFuture::isDone);
  }

  /** The connection has gone. */
  public void drop() {
    dismiss(Parting.QUIT, "The connection was closed.");
  }

  @Override
  public Size size() {
    return transport.size();
  }

  @Override
  public Look look() {
    return transport.look();
  }

  @Override
  public Device device() {
    return transport.device();
  }

  @Override
  public Optional<Consumer<Sound>> loudspeaker() {
    return transport.loudspeaker();
  }

  @Override
  public <T> @Nullable T await(BlockingQueue<T> tasks, long time) throws InterruptedException {
    if (time <= System.nanoTime()) {
      return tasks.poll();
    }
    long bell = Math.ceilDiv(time, GRAIN_NANOS) * GRAIN_NANOS;
    if (bell != lastBell) {
      lastBell = bell;
      host.timer.wakeAt(bell, this::nudge);
    }
    return tasks.take();
  }

  @Override
  public void noteLateness(long nanos) {
    host.metrics().lateness.observe(nanos / 1e9);
  }

  @Override
  public void show(Frame frame) {
    dropped.set(true);
    if (!sending) {
      dropped.set(false);
      sending = true;
      int count = transport.send(frame, sent);
      if (count == 0) {
        sending = false;
      } else {
        bytes.inc(count);
      }
    }
  }

  private void sent() {
    sending = false;
    if (dropped.getAndSet(false)) {
      nudge();
    }
  }

  private void nudge() {
    loop.post(_ -> {});
  }

  /**
   * Holds the connection to the limits that go by time. Called about once a second, from another
   * thread.
   */
  void inspect(boolean probe) {
    long now = System.nanoTime();
    if (now - lastAnswer > host.limits().stall().toNanos()) {
      dismiss(Parting.COME_BACK, "The connection stopped taking frames.");
    } else if (now - lastInput > host.limits().idle().toNanos()) {
      dismiss(
          Parting.REFUSED,
          "Nothing was pressed for " + Text.clock(host.limits().idle().toMillis()) + ".");
    } else if (now - lastAnswer > LAG_NANOS) {
      loop.post(Console::pause);
    }
    if (probe) {
      transport.probe(() -> lastAnswer = System.nanoTime());
    }
  }

  /** The connection's whole life. */
  void run() {
    Kernel kernel = host.kernelFor(player);
    try {
      Navigator navigator = new Navigator(loop.console(), kernel, new HostedExtras(this));
      navigator.openStartScreen().listOnce();
      if (player.standing() == Player.Standing.GUEST) {
        loop.console()
            .tell(
                "You have no SSH key, so you are a guest, and a guest's games are not kept. To keep them, make a key with ssh-keygen.");
      }
      loop.run(this);
    } catch (RuntimeException fault) {
      dismiss(
          Parting.REFUSED,
          fault instanceof Refusal
              ? String.valueOf(fault.getMessage())
              : "Something went wrong here.");
      host.log().connection("fault", this, fault.toString());
    } finally {
      dismiss(Parting.QUIT, "");
      Farewell last = requireNonNull(farewell.get());
      String words = (last.message() + " " + fateOfGames(kernel)).strip();
      feed.end();
      host.remove(this, words);
      saved.complete(this);
      transport.close(last.parting(), words);
    }
  }

  /** Only now, with the console closed and its saves tried, can this be said truly. */
  private String fateOfGames(Kernel kernel) {
    if (player.standing() == Player.Standing.GUEST) {
      return "A guest's games are not kept.";
    }
    if (!kernel.flush()) {
      return "Your latest play could not be saved.";
    }
    try {
      return host.accounts().store().find(player.id()).isPresent() ? "Your games are saved." : "";
    } catch (StoreFailure unreadable) {
      return "";
    }
  }
}
