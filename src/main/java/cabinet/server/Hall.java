package cabinet.server;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.kernel.Allowance;
import cabinet.kernel.Catalogue;
import cabinet.kernel.Credential;
import cabinet.kernel.Kernel;
import cabinet.kernel.Player;
import cabinet.kernel.Ranking;
import cabinet.kernel.Roster;
import cabinet.kernel.Scribe;
import cabinet.kernel.Store;
import cabinet.kernel.StoreFailure;
import cabinet.server.Link.Parting;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/** Everybody who is connected, on one store. SSH and the web both seat their players here. */
public final class Hall {

  /** Saves are gathered for this long, so that a crowd shares each commit. */
  private static final Duration GATHERING = Duration.ofMillis(200);

  private static final int SWEEPS_PER_PROBE = 2;
  private static final int SWEEPS_PER_WEIGHING = 300;
  private static final int SWEEPS_PER_BACKUP = 60;

  final Roster roster;
  final Codes codes = new Codes(System::nanoTime);
  final Belfry belfry = new Belfry();

  private final Catalogue catalogue;
  private final Store store;
  private final Scribe scribe;
  private final Limits limits;
  private final Consumer<String> log;
  private final Gate gate;
  private final Metrics metrics = new Metrics();
  private final Bucket newcomers;
  private final Set<Seat> seats = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean backingUp = new AtomicBoolean();
  private volatile Optional<String> sweepTrouble = Optional.empty();
  private volatile boolean closed;

  public Hall(Catalogue catalogue, Store store, Limits limits, Consumer<String> log) {
    this.catalogue = catalogue;
    this.store = store;
    this.limits = limits;
    this.log = log;
    roster = store.roster();
    scribe = new Scribe(store, GATHERING, nanos -> metrics.commits.observe(nanos / 1e9));
    gate = new Gate(limits);
    newcomers = new Bucket(limits.newPlayersPerHour(), Duration.ofHours(1), System::nanoTime);
  }

  /** Clears away the guests of a host that crashed, and begins to watch over the seats. */
  public void open() {
    roster.players().stream()
        .filter(
            player -> player.standing() == Player.Standing.GUEST && seatsOf(player.id()).isEmpty())
        .forEach(guest -> roster.delete(guest.id()));
    Thread.ofPlatform().name("usher").daemon().start(this::sweepUntilClosed);
  }

  public Limits limits() {
    return limits;
  }

  public Gate gate() {
    return gate;
  }

  public Metrics metrics() {
    return metrics;
  }

  public Roster roster() {
    return roster;
  }

  /** Why saves are failing, while they are. */
  public Optional<String> trouble() {
    return scribe.trouble().or(() -> sweepTrouble);
  }

  /** The player whom a credential proves, new if it is; with no credential, a guest. */
  public Player identify(Optional<Credential> credential, String wantedName) {
    Optional<Player> known = credential.flatMap(roster::find);
    if (known.isPresent() && known.get().standing() == Player.Standing.BANNED) {
      throw new Refusal("The host has banned this player.");
    }
    known.ifPresent(this::noteSeen);
    if (known.isEmpty() && credential.isPresent() && !newcomers.take(1)) {
      throw new Refusal("Too many new players have joined in the last hour. Try again later.");
    }
    return known.orElseGet(
        () -> roster.add(Player.tidyName(wantedName).orElseGet(Codes::nickname), credential));
  }

  /** Gives a connection its console. The player is identified there, off the network's threads. */
  public void seat(
      Link link, Optional<Credential> credential, String wantedName, Consumer<Seat> seated) {
    Thread.ofVirtual()
        .name("seat")
        .start(() -> {
          Seat seat;
          try {
            seat = new Seat(this, identify(credential, wantedName), credential, link);
          } catch (Refusal refusal) {
            refuse(link.via(), link.address(), refusal);
            link.close(
                Parting.REFUSED,
                refusal instanceof StoreFailure
                    ? "The host cannot save games just now."
                    : refusal.getMessage());
            return;
          }
          seats.add(seat);
          metrics.players.labelValues(link.via()).inc();
          log("connect", seat, "");
          seated.accept(seat);
          if (closed) {
            seat.dismiss(Parting.COME_BACK, "The arcade is closing.");
          }
          seat.run();
        });
  }

  /** Does something with a player's kernel and no console, as for a command over SSH. */
  public <T> T visit(
      Optional<Credential> credential,
      String wantedName,
      String address,
      Function<Kernel, T> errand) {
    Player player = identify(credential, wantedName);
    log("command", "via=ssh address=" + address + " " + describe(player));
    try {
      return errand.apply(kernelFor(player));
    } finally {
      forgetIfGuest(player);
    }
  }

  public void refuse(String via, String address, Refusal refusal) {
    log("refuse", "via=" + via + " address=" + address + " reason=" + quoted(refusal.getMessage()));
  }

  Kernel kernelFor(Player player) {
    Ranking best = player.standing() == Player.Standing.GUEST ? Ranking.GUEST : Ranking.RANKED;
    return new Kernel(catalogue, store, scribe, player.id(), InstantSource.system())
        .within(new Allowance(best, () -> isOutOfRoom(player), () -> requireStorage(player)));
  }

  Collection<Seat> seats() {
    return seats;
  }

  List<Seat> seatsOf(long player) {
    return seats.stream().filter(seat -> seat.player.id() == player).toList();
  }

  void vacate(Seat seat, String reason) {
    seats.remove(seat);
    metrics.players.labelValues(seat.link.via()).dec();
    log("disconnect", seat, reason);
    forgetIfGuest(seat.player);
  }

  void log(String event, Seat seat, String reason) {
    log(
        event,
        "via="
            + seat.link.via()
            + " address="
            + seat.link.address()
            + " "
            + describe(seat.player)
            + (reason.isEmpty() ? "" : " reason=" + quoted(reason)));
  }

  /** Saves everybody. Says whether all of it reached the disk. */
  public boolean close() {
    closed = true;
    boolean allLeft = Seat.dismissAll(seats, "The arcade is closing.");
    return scribe.flush() && allLeft;
  }

  private boolean isOutOfRoom(Player player) {
    return roster.storageOf(player.id()) > limits.storageBytes();
  }

  private void requireStorage(Player player) {
    if (isOutOfRoom(player)) {
      roster.slim(player.id());
      if (isOutOfRoom(player)) {
        throw new Refusal(
            "Your games take up all the room that the host allows you. End some paused games.");
      }
    }
  }

  private void sweepUntilClosed() {
    for (int sweep = 0; !closed; sweep++) {
      try {
        sweep(sweep);
        sweepTrouble = Optional.empty();
      } catch (RuntimeException failure) {
        String cause =
            failure instanceof Refusal refusal ? refusal.getMessage() : failure.toString();
        if (!sweepTrouble.equals(Optional.of(cause))) {
          log("fault", "reason=" + quoted(cause));
        }
        sweepTrouble = Optional.of(cause);
      }
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
    }
  }

  /** Seats take turns at being probed and weighed, so that the work is spread evenly. */
  private void sweep(int sweep) {
    codes.forgetStale();
    List<Seat> present = List.copyOf(seats);
    present.forEach(
        seat -> seat.inspect(Math.floorMod(seat.hashCode() + sweep, SWEEPS_PER_PROBE) == 0));
    Set<Long> admitted = roster.admitted(present.stream().map(seat -> seat.player.id()).toList());
    store
        .takeNotice(Store.LOCAL_PLAYER)
        .ifPresent(notice -> log("notice", "text=" + quoted(notice)));
    if (sweep % SWEEPS_PER_BACKUP == 0 && !backingUp.getAndSet(true)) {
      Thread.ofPlatform().name("backup").daemon().start(this::backUpIfDue);
    }
    for (Seat seat : present) {
      if (!admitted.contains(seat.player.id())) {
        seat.dismiss(Parting.REFUSED, "The host has banned or removed this player.");
      } else if (Math.floorMod(seat.hashCode() + sweep, SWEEPS_PER_WEIGHING) == 0
          && seat.broadcast.isPlaying()) {
        weigh(seat);
      }
    }
  }

  private void backUpIfDue() {
    try {
      store.backUpIfDue();
    } catch (Refusal failure) {
      log("fault", "reason=" + quoted("No automatic backup was made. " + failure.getMessage()));
    } finally {
      backingUp.set(false);
    }
  }

  /** A game that goes on and on must not outgrow the limit that holds at each start. */
  private void weigh(Seat seat) {
    try {
      requireStorage(seat.player);
    } catch (Refusal refusal) {
      if (!(refusal instanceof StoreFailure)) {
        seat.dismiss(Parting.REFUSED, refusal.getMessage());
      }
    }
  }

  /** Neither this nor the next matters enough to turn anybody away while the disk is failing. */
  private void noteSeen(Player player) {
    quietly(() -> roster.noteSeen(player.id()));
  }

  private void forgetIfGuest(Player player) {
    if (player.standing() == Player.Standing.GUEST) {
      quietly(() -> roster.delete(player.id()));
    }
  }

  private void quietly(Runnable write) {
    try {
      write.run();
    } catch (StoreFailure failure) {
      log("fault", "reason=" + quoted(failure.getMessage()));
    }
  }

  private void log(String event, String details) {
    log.accept(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + event + " " + details);
  }

  private static String describe(Player player) {
    return "player=" + player.id() + " name=" + quoted(player.name());
  }

  private static String quoted(String text) {
    return '"' + Text.printable(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
