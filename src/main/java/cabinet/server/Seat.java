package cabinet.server;

import static java.util.Objects.requireNonNull;

import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.api.Text;
import cabinet.console.Arcade;
import cabinet.console.Console;
import cabinet.console.ConsoleLoop;
import cabinet.console.Display;
import cabinet.frame.Frame;
import cabinet.frame.Look;
import cabinet.kernel.Credential;
import cabinet.kernel.Kernel;
import cabinet.kernel.Player;
import cabinet.kernel.StoreFailure;
import cabinet.server.Link.Parting;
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
public final class Seat implements Display {
  /** A link that has not answered for this long has its game paused. */
  private static final long LAG_NANOS = TimeUnit.SECONDS.toNanos(5);

  /** Ticks wait for a multiple of this, so that many seats share each waking of a core. */
  private static final long GRAIN_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

  private static final int BURST_SECONDS = 5;
  private static final int SAVING_SECONDS = 8;

  private record Farewell(Parting parting, String message) {}

  final Hall hall;
  final Link link;
  final Optional<Credential> credential;
  final ConsoleLoop loop = new ConsoleLoop();
  final Broadcast broadcast = new Broadcast();
  volatile Player player;

  private final Bucket inputs;
  private final CounterDataPoint bytes;
  private final AtomicReference<@Nullable Farewell> farewell = new AtomicReference<>();
  private final CompletableFuture<Seat> saved = new CompletableFuture<>();
  private final AtomicBoolean dropped = new AtomicBoolean();
  private final Runnable sent = this::sent;
  private long lastBell;
  private volatile boolean sending;
  private volatile long lastInput = System.nanoTime();
  private volatile long lastAnswer = System.nanoTime();

  Seat(Hall hall, Player player, Optional<Credential> credential, Link link) {
    this.hall = hall;
    this.player = player;
    this.credential = credential;
    this.link = link;
    inputs =
        new Bucket(
            BURST_SECONDS * hall.limits().inputsPerSecond(),
            Duration.ofSeconds(BURST_SECONDS),
            System::nanoTime);
    bytes = hall.metrics().bytes.labelValues(link.via());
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

  /** Dismisses the seats, and waits a few seconds at most. Says whether all of them have left. */
  static boolean dismissAll(Collection<Seat> seats, String message) {
    CompletableFuture<?>[] saves =
        seats.stream()
            .map(seat -> {
              seat.dismiss(Parting.COME_BACK, message);
              return seat.saved;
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
    return link.size();
  }

  @Override
  public Look look() {
    return link.look();
  }

  @Override
  public Optional<Consumer<Sound>> loudspeaker() {
    return link.loudspeaker();
  }

  @Override
  public <T> @Nullable T await(BlockingQueue<T> tasks, long time) throws InterruptedException {
    if (time <= System.nanoTime()) {
      return tasks.poll();
    }
    long bell = Math.ceilDiv(time, GRAIN_NANOS) * GRAIN_NANOS;
    if (bell != lastBell) {
      lastBell = bell;
      hall.belfry.wakeAt(bell, this::nudge);
    }
    return tasks.take();
  }

  @Override
  public void noteLateness(long nanos) {
    hall.metrics().lateness.observe(nanos / 1e9);
  }

  @Override
  public void show(Frame frame) {
    dropped.set(true);
    if (!sending) {
      dropped.set(false);
      sending = true;
      int count = link.send(frame, sent);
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
   * Holds the seat to the limits that go by time. Called about once a second, from another thread.
   */
  void inspect(boolean probe) {
    long now = System.nanoTime();
    if (now - lastAnswer > hall.limits().stall().toNanos()) {
      dismiss(Parting.COME_BACK, "The connection stopped taking frames.");
    } else if (now - lastInput > hall.limits().idle().toNanos()) {
      dismiss(
          Parting.REFUSED,
          "Nothing was pressed for " + Text.clock(hall.limits().idle().toMillis()) + ".");
    } else if (now - lastAnswer > LAG_NANOS) {
      loop.post(Console::pause);
    }
    if (probe) {
      link.probe(() -> lastAnswer = System.nanoTime());
    }
  }

  /** The seat's whole life. */
  void run() {
    Kernel kernel = hall.kernelFor(player);
    try {
      Arcade arcade = new Arcade(loop.console(), kernel, new SeatVenue(this));
      arcade.openStartScreen().listOnce();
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
      hall.log("fault", this, fault.toString());
    } finally {
      dismiss(Parting.QUIT, "");
      Farewell last = requireNonNull(farewell.get());
      String words = (last.message() + " " + fateOfGames(kernel)).strip();
      broadcast.end();
      hall.vacate(this, words);
      saved.complete(this);
      link.close(last.parting(), words);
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
      return hall.roster.find(player.id()).isPresent() ? "Your games are saved." : "";
    } catch (StoreFailure unreadable) {
      return "";
    }
  }
}
