package cabinet.host;

import cabinet.accounts.AccountStore;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.accounts.SignInCodes;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.engine.Catalogue;
import cabinet.engine.recording.Ranking;
import cabinet.host.Transport.Parting;
import cabinet.kernel.Allowance;
import cabinet.kernel.Kernel;
import cabinet.kernel.saving.RunStore;
import cabinet.kernel.saving.SaveQueue;
import cabinet.kernel.saving.StoreFailure;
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

/** Everybody who is connected, on one store. SSH and the web both connection their players here. */
public final class Host {

  /** Saves are gathered for this long, so that a crowd shares each commit. */
  private static final Duration GATHERING = Duration.ofMillis(200);

  private static final int SWEEPS_PER_PROBE = 2;
  private static final int SWEEPS_PER_WEIGHING = 300;
  private static final int SWEEPS_PER_BACKUP = 60;

  final AccountStore accounts;
  final SignInCodes codes = new SignInCodes(System::nanoTime);
  final TickTimer timer = new TickTimer();

  private final Catalogue catalogue;
  private final RunStore store;
  private final SaveQueue saves;
  private final Limits limits;
  private final Consumer<String> log;
  private final ConnectionLimiter limiter;
  private final Metrics metrics = new Metrics();
  private final RateLimiter newcomers;
  private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean backingUp = new AtomicBoolean();
  private volatile Optional<String> sweepTrouble = Optional.empty();
  private volatile boolean closed;

  public Host(Catalogue catalogue, RunStore store, Limits limits, Consumer<String> log) {
    this.catalogue = catalogue;
    this.store = store;
    this.limits = limits;
    this.log = log;
    accounts = store.accounts();
    saves = new SaveQueue(store, GATHERING, nanos -> metrics.commits.observe(nanos / 1e9));
    limiter = new ConnectionLimiter(limits);
    newcomers = new RateLimiter(limits.newPlayersPerHour(), Duration.ofHours(1), System::nanoTime);
  }

  /** Clears away the guests of a host that crashed, and begins to watch over the connections. */
  public void open() {
    accounts.players().stream()
        .filter(player ->
            player.standing() == Player.Standing.GUEST && connectionsOf(player.id()).isEmpty())
        .forEach(guest -> accounts.delete(guest.id()));
    Thread.ofPlatform().name("usher").daemon().start(this::sweepUntilClosed);
  }

  public Limits limits() {
    return limits;
  }

  public ConnectionLimiter limiter() {
    return limiter;
  }

  public Metrics metrics() {
    return metrics;
  }

  public AccountStore accounts() {
    return accounts;
  }

  /** Why saves are failing, while they are. */
  public Optional<String> trouble() {
    return saves.trouble().or(() -> sweepTrouble);
  }

  /** The player whom a credential proves, new if it is; with no credential, a guest. */
  public Player identify(Optional<Credential> credential, String wantedName) {
    Optional<Player> known = credential.flatMap(accounts::find);
    if (known.isPresent() && known.get().standing() == Player.Standing.BANNED) {
      throw new Refusal("The host has banned this player.");
    }
    known.ifPresent(this::noteSeen);
    if (known.isEmpty() && credential.isPresent() && !newcomers.take(1)) {
      throw new Refusal("Too many new players have joined in the last hour. Try again later.");
    }
    return known.orElseGet(() ->
        accounts.add(Player.tidyName(wantedName).orElseGet(SignInCodes::nickname), credential));
  }

  /** Gives a connection its console. The player is identified there, off the network's threads. */
  public void connection(
      Transport transport,
      Optional<Credential> credential,
      String wantedName,
      Consumer<Connection> opened) {
    Thread.ofVirtual()
        .name("seat")
        .start(() -> {
          Connection connection;
          try {
            connection =
                new Connection(this, identify(credential, wantedName), credential, transport);
          } catch (Refusal refusal) {
            refuse(transport.via(), transport.address(), refusal);
            transport.close(
                Parting.REFUSED,
                refusal instanceof StoreFailure
                    ? "The host cannot save games just now."
                    : refusal.getMessage());
            return;
          }
          connections.add(connection);
          metrics.players.labelValues(transport.via()).inc();
          log("connect", connection, "");
          opened.accept(connection);
          if (closed) {
            connection.dismiss(Parting.COME_BACK, "The arcade is closing.");
          }
          connection.run();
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

  public Kernel kernelFor(Player player) {
    Ranking best = player.standing() == Player.Standing.GUEST ? Ranking.GUEST : Ranking.RANKED;
    return new Kernel(catalogue, store, saves, player.id(), InstantSource.system())
        .within(new Allowance(best, () -> isOutOfRoom(player), () -> requireStorage(player)));
  }

  public Collection<Connection> connections() {
    return connections;
  }

  List<Connection> connectionsOf(long player) {
    return connections.stream().filter(connection -> connection.player.id() == player).toList();
  }

  void vacate(Connection connection, String reason) {
    connections.remove(connection);
    metrics.players.labelValues(connection.transport.via()).dec();
    log("disconnect", connection, reason);
    forgetIfGuest(connection.player);
  }

  void log(String event, Connection connection, String reason) {
    log(
        event,
        "via="
            + connection.transport.via()
            + " address="
            + connection.transport.address()
            + " "
            + describe(connection.player)
            + (reason.isEmpty() ? "" : " reason=" + quoted(reason)));
  }

  /** Saves everybody. Says whether all of it reached the disk. */
  public boolean close() {
    closed = true;
    boolean allLeft = Connection.dismissAll(connections, "The arcade is closing.");
    return saves.flush() && allLeft;
  }

  private boolean isOutOfRoom(Player player) {
    return accounts.storageOf(player.id()) > limits.storageBytes();
  }

  private void requireStorage(Player player) {
    if (isOutOfRoom(player)) {
      accounts.slim(player.id());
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

  /** Connections take turns at being probed and weighed, so that the work is spread evenly. */
  private void sweep(int sweep) {
    codes.forgetStale();
    List<Connection> present = List.copyOf(connections);
    present.forEach(connection ->
        connection.inspect(Math.floorMod(connection.hashCode() + sweep, SWEEPS_PER_PROBE) == 0));
    Set<Long> admitted =
        accounts.admitted(present.stream().map(connection -> connection.player.id()).toList());
    store
        .takeNotice(RunStore.LOCAL_PLAYER)
        .ifPresent(notice -> log("notice", "text=" + quoted(notice)));
    if (sweep % SWEEPS_PER_BACKUP == 0 && !backingUp.getAndSet(true)) {
      Thread.ofPlatform().name("backup").daemon().start(this::backUpIfDue);
    }
    for (Connection connection : present) {
      if (!admitted.contains(connection.player.id())) {
        connection.dismiss(Parting.REFUSED, "The host has banned or removed this player.");
      } else if (Math.floorMod(connection.hashCode() + sweep, SWEEPS_PER_WEIGHING) == 0
          && connection.feed.isPlaying()) {
        weigh(connection);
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
  private void weigh(Connection connection) {
    try {
      requireStorage(connection.player);
    } catch (Refusal refusal) {
      if (!(refusal instanceof StoreFailure)) {
        connection.dismiss(Parting.REFUSED, refusal.getMessage());
      }
    }
  }

  /** Neither this nor the next matters enough to turn anybody away while the disk is failing. */
  private void noteSeen(Player player) {
    quietly(() -> accounts.noteSeen(player.id()));
  }

  private void forgetIfGuest(Player player) {
    if (player.standing() == Player.Standing.GUEST) {
      quietly(() -> accounts.delete(player.id()));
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
