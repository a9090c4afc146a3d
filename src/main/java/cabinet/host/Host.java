package cabinet.host;

import cabinet.accounts.Accounts;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.api.Refusal;
import cabinet.console.screens.Navigator;
import cabinet.engine.Catalogue;
import cabinet.engine.recording.Ranking;
import cabinet.kernel.Allowance;
import cabinet.kernel.Kernel;
import cabinet.kernel.saving.SaveQueue;
import cabinet.kernel.saving.StorageQuota;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.Storage;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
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
  private final Set<Client> clients = ConcurrentHashMap.newKeySet();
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
    monitor = new HostMonitor(clients, storage, saves, quota, log);
  }

  /** Clears away the guests of a host that crashed, and begins to watch over the connections. */
  public void open() {
    accounts.forgetGuests(player -> !clientsOf(player).isEmpty());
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
      BiConsumer<Navigator, Connection> opening,
      Consumer<Connection> opened) {
    Thread.ofVirtual()
        .name("connection")
        .start(() -> {
          Connection connection;
          try {
            connection =
                new Connection(
                    this, admit(credential, wantedName, transport.via()), credential, transport);
          } catch (Refusal refusal) {
            log.refusal(transport.via(), transport.address(), refusal);
            transport.close(
                Transport.Parting.REFUSED,
                refusal instanceof StoreFailure ? StoreFailure.IN_PUBLIC : refusal.getMessage());
            return;
          }
          add(connection);
          opened.accept(connection);
          connection.run(opening);
        });
  }

  void add(Client client) {
    client.feed.open = kernelFor(client.player).settings().isOpenToSpectators();
    clients.add(client);
    metrics.players.labelValues(client.via()).inc();
    log.connection("connect", client, "");
    if (closed) {
      client.dismiss(Transport.Parting.COME_BACK, "The arcade is closing.");
    }
  }

  /** Tells a player's clients of a change in their name. */
  public void update(Player player) {
    clientsOf(player.id()).forEach(client -> client.player = player);
  }

  public void openToSpectators(Player player, boolean open) {
    kernelFor(player).settings().openToSpectators(open);
    clientsOf(player.id()).forEach(client -> client.feed.open = open);
  }

  /**
   * Signs a device in as another player. Whatever else is playing as the one who leaves is saved
   * first.
   */
  public Player signIn(
      String code, String address, Accounts.Handover move, Optional<Client> asking) {
    accounts.ownerOf(code, move.from(), address);
    Client.dismissAll(
        move.from().map(from -> clientsOf(from.id())).orElse(List.of()).stream()
            .filter(client ->
                !asking.equals(Optional.of(client))
                    && (move.bringsGames() || client.credential.equals(move.leaving())))
            .toList(),
        Transport.Parting.REFUSED,
        "Somebody has signed in here. Connect again to play.");
    return accounts.signIn(code, address, move);
  }

  /** Ends one of a player's sign-ins, and whatever is being played through it. */
  public void signOut(long player, Credential credential) {
    accounts.store().revoke(credential);
    Client.dismissAll(
        clientsOf(player).stream()
            .filter(client -> client.credential.equals(Optional.of(credential)))
            .toList(),
        Transport.Parting.REFUSED,
        "This device has been signed out.");
  }

  public void erase(long player) {
    Client.dismissAll(
        clientsOf(player), Transport.Parting.REFUSED, "This account is being deleted.");
    accounts.store().delete(player);
  }

  /** Does something with a player's kernel and no console, as for a command over SSH. */
  public <T> T runCommand(
      Optional<Credential> credential,
      String wantedName,
      String address,
      Function<Kernel, T> command) {
    Player player = admit(credential, wantedName, "ssh");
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

  public Catalogue catalogue() {
    return catalogue;
  }

  public Storage storage() {
    return storage;
  }

  public Collection<Client> clients() {
    return clients;
  }

  public List<Client> clientsOf(long player) {
    return clients.stream().filter(client -> client.player.id() == player).toList();
  }

  void remove(Client client, String reason) {
    clients.remove(client);
    metrics.players.labelValues(client.via()).dec();
    log.connection("disconnect", client, reason);
    forgetIfGuest(client.player);
  }

  /** Saves everybody. Says whether all of it reached the disk. */
  public boolean close() {
    closed = true;
    boolean allLeft =
        Client.dismissAll(clients, Transport.Parting.COME_BACK, "The arcade is closing.");
    return saves.flush() && allLeft;
  }

  /** Somebody for whom there is no room as a new player is a guest, who can still type a code. */
  private Player admit(Optional<Credential> credential, String wantedName, String via) {
    try {
      Player player = accounts.identify(credential, wantedName);
      credential
          .filter(proof -> proof.kind() == Credential.Kind.KEY)
          .ifPresent(key -> quietly(() -> accounts.store().noteSeen(key, via)));
      return player;
    } catch (Accounts.NoRoom full) {
      return accounts.identify(Optional.empty(), wantedName);
    }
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
