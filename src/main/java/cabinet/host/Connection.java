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
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One connection's console, on a virtual thread of its own. A slow link costs it frames, never
 * ticks.
 */
public final class Connection extends Client implements Display {
  /** A link that leaves a probe unanswered for this long is taken to be cut. */
  private static final long LAG_NANOS = TimeUnit.MILLISECONDS.toNanos(900);

  /** Ticks wait for a multiple of this, so that many connections share each waking of a core. */
  private static final long GRAIN_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

  private static final int BURST_SECONDS = 5;

  private record Farewell(Parting parting, String message) {}

  final Transport transport;
  final ConsoleLoop loop = new ConsoleLoop();
  private final RateLimiter inputs;
  private final CounterDataPoint bytes;
  private final AtomicReference<@Nullable Farewell> farewell = new AtomicReference<>();

  private final AtomicBoolean dropped = new AtomicBoolean();
  private final Runnable sent = this::sent;
  private long lastBell;
  private long askedAt = System.nanoTime();
  private volatile boolean sending;
  private volatile long lastInput = System.nanoTime();
  private volatile long lastAnswer = System.nanoTime();

  Connection(Host host, Player player, Optional<Credential> credential, Transport transport) {
    super(host, player, credential);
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
    if (admit(weight)) {
      loop.post(input);
    }
  }

  /** Counts messages against the limit, and says whether they are within it. */
  public boolean admit(int weight) {
    if (!inputs.take(weight)) {
      dismiss(Parting.REFUSED, "Too much input came too fast.");
    }
    return farewell.get() == null;
  }

  /** Runs something on the console's thread. */
  public void post(Consumer<Console> task) {
    loop.post(task);
  }

  @Override
  public String via() {
    return transport.via();
  }

  @Override
  public String address() {
    return transport.address();
  }

  @Override
  public void dismiss(Parting parting, String message) {
    if (farewell.compareAndSet(null, new Farewell(parting, message))) {
      loop.post(Console::quit);
    }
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

  @Override
  public void nudge() {
    loop.post(_ -> {});
  }

  @Override
  void inspect() {
    long now = System.nanoTime();
    if (now - lastAnswer > host.limits().stall().toNanos()) {
      dismiss(Parting.COME_BACK, "The connection stopped taking frames.");
    } else if (now - lastInput > host.limits().idle().toNanos()) {
      dismiss(
          Parting.REFUSED,
          "Nothing was pressed for " + Text.clock(host.limits().idle().toMillis()) + ".");
    } else if (lastAnswer < askedAt && now - askedAt > LAG_NANOS) {
      long lastHeard = Math.max(lastAnswer, lastInput);
      loop.post(console -> console.cutOff(lastHeard));
    }
    if (lastAnswer >= askedAt) {
      askedAt = now;
    }
    transport.probe(() -> lastAnswer = System.nanoTime());
  }

  /** The connection's whole life. */
  void run(BiConsumer<Navigator, Connection> opening) {
    Kernel kernel = host.kernelFor(player);
    try {
      loop.console().keepHostsSecrets();
      opening.accept(new Navigator(loop.console(), kernel, new HostedExtras(this)), this);
      loop.run(this);
      loop.console().partingWords().ifPresent(words -> dismiss(Parting.QUIT, words));
    } catch (RuntimeException fault) {
      dismiss(
          Parting.REFUSED,
          fault instanceof Refusal && !(fault instanceof StoreFailure)
              ? String.valueOf(fault.getMessage())
              : "Something went wrong here.");
      host.log().connection("fault", this, fault.toString());
    } finally {
      dismiss(Parting.QUIT, "");
      Farewell last = requireNonNull(farewell.get());
      transport.close(last.parting(), leave(kernel, last.message()));
    }
  }

  /** Opens the starting screen, which is where a connection begins unless it asks for more. */
  public static void atStartScreen(Navigator navigator, Connection connection) {
    navigator.openStartScreen().listOnce();
    if (connection.player.standing() == Player.Standing.GUEST) {
      navigator
          .console()
          .tell(
              connection.credential.isPresent()
                  ? "No new players can join just now, so you are a guest, and a guest's games are not kept. If you have a code, type 'a' and then 'e'."
                  : "You have no SSH key, so you are a guest, and a guest's games are not kept. To keep them, make a key with ssh-keygen.");
    }
  }
}
