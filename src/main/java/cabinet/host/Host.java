package cabinet.host;

import cabinet.accounts.Accounts;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.api.Refusal;
import cabinet.engine.Catalogue;
import cabinet.engine.recording.Ranking;
import cabinet.kernel.Allowance;
import cabinet.kernel.Kernel;
import cabinet.kernel.saving.SaveQueue;
import cabinet.kernel.saving.StorageQuota;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.Storage;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** Everybody who is connected. SSH and the web both bring their players here. */
public final class Host {
  /** Saves are gathered for this long, so that a crowd shares each commit. */
  private static final Duration GATHERING = Duration.ofMillis(200);

  final TickTimer timer = new TickTimer();
  private final Catalogue catalogue;
  private final Storage storage;
  private final Limits limits;
  private final HostLog log;
  private final Accounts accounts;
  private final SaveQueue saves;
  private final StorageQuota quota;
  private final ConnectionLimiter limiter;
  private final HostMonitor monitor;
  private final Metrics metrics = new Metrics();
  private final Set<Connection> connections = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  public Host(Catalogue catalogue, Storage storage, Limits limits, Consumer<String> logLines) {
    this.catalogue = catalogue;
    this.storage = storage;
    this.limits = limits;
    log = new HostLog(logLines);
    accounts =
        new Accounts(
            storage.accounts(),
            storage.linkCodes(),
            storage.rateLimits(),
            limits.newPlayersPerHour(),
            player ->
                storage.runs().storageOf(player) > 0 || !storage.pupils(player).pupils().isEmpty());
    saves = new SaveQueue(storage.runs(), GATHERING, nanos -> metrics.commits.observe(nanos / 1e9));
    quota = new StorageQuota(storage.runs(), limits.storageBytes());
    limiter = new ConnectionLimiter(limits);
    monitor = new HostMonitor(connections, storage, saves, quota, log);
  }

  /** Clears away the guests of a host that crashed, and begins to watch over the connections. */
  public void open() {
    accounts.forgetGuests(player -> !connectionsOf(player).isEmpty());
    Thread.ofPlatform().name("monitor").daemon().start(() -> monitor.runUntil(() -> closed));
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

  public Accounts accounts() {
    return accounts;
  }

  public HostLog log() {
    return log;
  }

  /** Why saves are failing, while they are. */
  public Optional<String> trouble() {
    return monitor.trouble();
  }

  /** Gives a transport its console. The player is identified there, off the network's threads. */
  public void connect(
      Transport transport,
      Optional<Credential> credential,
      String wantedName,
      Consumer<Connection> opened) {
    Thread.ofVirtual()
        .name("connection")
        .start(() -> {
          Connection connection;
          try {
            connection = new Connection(this, admit(credential, wantedName), credential, transport);
          } catch (Refusal refusal) {
            log.refusal(transport.via(), transport.address(), refusal);
            transport.close(
                Transport.Parting.REFUSED,
                refusal instanceof StoreFailure
                    ? "The host cannot save games just now."
                    : refusal.getMessage());
            return;
          }
          connections.add(connection);
          metrics.players.labelValues(transport.via()).inc();
          log.connection("connect", connection, "");
          opened.accept(connection);
          if (closed) {
            connection.dismiss(Transport.Parting.COME_BACK, "The arcade is closing.");
          }
          connection.run();
        });
  }

  /** Does something with a player's kernel and no console, as for a command over SSH. */
  public <T> T runCommand(
      Optional<Credential> credential,
      String wantedName,
      String address,
      Function<Kernel, T> command) {
    Player player = admit(credential, wantedName);
    log.command(address, player);
    try {
      return command.apply(kernelFor(player));
    } finally {
      forgetIfGuest(player);
    }
  }

  public Kernel kernelFor(Player player) {
    Ranking best = player.standing() == Player.Standing.GUEST ? Ranking.GUEST : Ranking.RANKED;
    return new Kernel(catalogue, storage, saves, player.id(), InstantSource.system())
        .within(new Allowance(best, Optional.of(quota)));
  }

  public Collection<Connection> connections() {
    return connections;
  }

  List<Connection> connectionsOf(long player) {
    return connections.stream().filter(connection -> connection.player.id() == player).toList();
  }

  void remove(Connection connection, String reason) {
    connections.remove(connection);
    metrics.players.labelValues(connection.transport.via()).dec();
    log.connection("disconnect", connection, reason);
    forgetIfGuest(connection.player);
  }

  /** Saves everybody. Says whether all of it reached the disk. */
  public boolean close() {
    closed = true;
    boolean allLeft = Connection.dismissAll(connections, "The arcade is closing.");
    return saves.flush() && allLeft;
  }

  private Player admit(Optional<Credential> credential, String wantedName) {
    Player player = accounts.identify(credential, wantedName);
    if (player.lastSeen().isBefore(Instant.now().minusSeconds(1))) {
      quietly(() -> accounts.store().noteSeen(player.id()));
    }
    return player;
  }

  private void forgetIfGuest(Player player) {
    if (player.standing() == Player.Standing.GUEST) {
      quietly(() -> accounts.store().delete(player.id()));
    }
  }

  /** For what does not matter enough to turn anybody away while the disk is failing. */
  private void quietly(Runnable write) {
    try {
      write.run();
    } catch (StoreFailure failure) {
      log.fault(failure.getMessage());
    }
  }
}
