package cabinet.bench;

import cabinet.api.Key;
import cabinet.cli.Games;
import cabinet.engine.InstalledGame;
import cabinet.host.ApiClient;
import cabinet.host.RunningHost;
import cabinet.host.Tab;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The real {@code cabinet serve} under a crowd, on loopback, with the bots on the same cores; and
 * Space Invaders beside ninvaders behind ttyd and behind sshd.
 *
 * <p>In the environment, {@code PLAYERS=1000,1500} sets the crowds, {@code MINUTES=10} makes each
 * last, and {@code PARTS=page,web,ssh,peer} chooses among the parts.
 */
public final class HostBench {
  private static final int SECONDS = 15;

  /** The optimising compiler is busy for about this long after a crowd arrives. */
  private static final int WARMING_SECONDS = 60;

  private static final int PEER_PLAYERS = 300;
  private static final int TIMED_ONE_IN = 25;
  private static final List<String> INVADERS = List.of("space-invaders");
  private static final List<String> MIX =
      List.of(
          "escape",
          "wombat",
          "ghost-hunter",
          "space-invaders",
          "chicken-invaders",
          "snake",
          "tracer",
          "letter-mover",
          "daniels-game");

  /** Round and round, which keeps most games going; Enter starts again when one is over. */
  private static final List<Key> CIRCLING =
      List.of(
          Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT, Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT, Key.SPACE,
          Key.ENTER);

  private static final List<Key> SHOOTING =
      List.of(
          Key.LEFT, Key.SPACE, Key.RIGHT, Key.SPACE, Key.RIGHT, Key.SPACE, Key.LEFT, Key.SPACE,
          Key.ENTER);

  private HostBench() {}

  public static void main(String[] arguments) throws Exception {
    List<String> parts = setting("PARTS", "page,web,ssh,peer");
    for (String players : parts.contains("page") ? setting("PLAYERS", "1000") : List.<String>of()) {
      pages(Integer.parseInt(players));
    }
    for (String via : List.of("web", "ssh")) {
      for (String players : parts.contains(via) ? setting("PLAYERS", "1000") : List.<String>of()) {
        cabinet(via, Integer.parseInt(players), MIX, CIRCLING);
      }
    }
    if (parts.contains("peer")) {
      Ninvaders peer = new Ninvaders(PEER_PLAYERS, SHOOTING, SECONDS);
      compare(cabinet("web", PEER_PLAYERS, INVADERS, SHOOTING), "ttyd", peer.behindTtyd());
      compare(cabinet("ssh", PEER_PLAYERS, INVADERS, SHOOTING), "sshd", peer.behindSshd());
    }
  }

  private static void pages(int players) throws IOException, InterruptedException {
    try (RunningHost host = hostFor(2 * players);
        PageCrowd crowd = new PageCrowd()) {
      Usage idle = Usage.of(host.process.toHandle());
      for (int i = 0; i < players; i++) {
        crowd.add(host.url, MIX.get(i % MIX.size()), CIRCLING);
      }
      crowd.measure(host.process.toHandle(), idle, WARMING_SECONDS);
      Crowd.Cost cost = crowd.measure(host.process.toHandle(), idle, SECONDS);
      System.out.println(
          "page, " + players + " players of nine games: " + cost + "; " + crowd.doings());
    }
  }

  private static RunningHost hostFor(int players) throws IOException {
    String most = String.valueOf(players);
    return new RunningHost(
        Homes.with(0, 0),
        "--max-connections",
        most,
        "--max-per-address",
        most,
        "--max-new-players",
        most);
  }

  private static void compare(Crowd.Cost ours, String server, Optional<Crowd.Cost> peer) {
    peer.ifPresent(theirs ->
        System.out.printf(
            Locale.ROOT,
            "ninvaders behind %s: %s%n  ours over theirs: CPU %.2f, memory %.2f, bytes %.2f%n",
            server,
            theirs,
            ours.millicores() / theirs.millicores(),
            ours.mebibytes() / theirs.mebibytes(),
            ours.bytes() / theirs.bytes()));
  }

  private static Crowd.Cost cabinet(String via, int players, List<String> games, List<Key> keys)
      throws IOException, GeneralSecurityException, InterruptedException {
    try (RunningHost host = hostFor(players);
        SocketBots sockets = new SocketBots();
        SshBots shells = new SshBots()) {
      Usage idle = Usage.of(host.process.toHandle());
      List<Bot> bots = new ArrayList<>();
      while (bots.size() < players) {
        bots.add(
            via.equals("ssh")
                ? shells.connect(host.sshPort)
                : sockets.connect(
                    loopback(host.url.getPort()),
                    "/play",
                    "Cookie: " + new ApiClient(host.url, "").join().cookie + "\r\n",
                    "",
                    key -> "down " + key.code()));
      }
      Crowd crowd = new Crowd();
      for (int i = 0; i < players; i++) {
        boolean timed = games.size() > 1 && i % TIMED_ONE_IN == 0;
        start(bots.get(i), timed ? "tracer" : games.get(i % games.size()), timed);
        crowd.add(bots.get(i), timed ? List.of(Key.LEFT, Key.RIGHT) : keys, timed);
      }
      crowd.play(host.process.toHandle(), idle, WARMING_SECONDS);
      System.out.printf(
          Locale.ROOT,
          "%s, %d players of %s (the idle host takes %.0f MiB):%n",
          via,
          players,
          games.size() > 1 ? "nine games" : games.getFirst(),
          idle.mebibytes());
      int minutes = Integer.parseInt(setting("MINUTES", "0").getFirst());
      Crowd.Cost cost = measure(host, crowd, idle, minutes == 0 ? SECONDS : 60);
      for (int minute = 1; minute < minutes; minute++) {
        cost = measure(host, crowd, idle, 60);
      }
      return cost;
    }
  }

  /**
   * A timed bot draws in Tracer's sketch pad, whose tick is 25 ms and whose screen waits for a key.
   */
  private static void start(Bot bot, String game, boolean timed)
      throws IOException, InterruptedException {
    for (int row = Games.CATALOGUE.games().stream().map(InstalledGame::id).toList().indexOf(game);
        row > 0;
        row--) {
      bot.press(Key.DOWN);
    }
    for (Key key :
        timed
            ? List.of(new Key('o'), Key.DOWN, Key.RIGHT, new Key('q'), new Key('s'))
            : List.of(new Key('s'))) {
      bot.press(key);
    }
    Thread.sleep(4);
  }

  private static Crowd.Cost measure(RunningHost host, Crowd crowd, Usage idle, int seconds)
      throws IOException, InterruptedException {
    NavigableMap<Double, Double> before = lateness(host);
    Crowd.Cost cost = crowd.play(host.process.toHandle(), idle, seconds);
    NavigableMap<Double, Double> after = lateness(host);
    after.replaceAll((bound, count) -> count - before.get(bound));
    double ticks = after.lastEntry().getValue();
    double p99 =
        after.entrySet().stream()
            .filter(bucket -> bucket.getValue() >= 0.99 * ticks)
            .findFirst()
            .orElseThrow()
            .getKey();
    System.out.printf(
        Locale.ROOT,
        "  %s; %.0f ticks/s, %.1f%% within 20 ms, p99 under %.0f ms late%s%n",
        cost,
        ticks / seconds,
        100 * after.get(0.02) / ticks,
        1000 * p99,
        crowd.latency().isEmpty()
            ? ""
            : String.format(
                Locale.ROOT, "; key to screen p99 %.0f ms", crowd.latency().percentile(0.99)));
    return cost;
  }

  /** The host's own histogram: how many ticks were no later than each bound. */
  private static NavigableMap<Double, Double> lateness(RunningHost host) {
    NavigableMap<Double, Double> buckets = new TreeMap<>();
    Pattern.compile("cabinet_tick_lateness_seconds_bucket\\{le=\"(.*)\"} (.*)")
        .matcher(Tab.get(host.url.resolve("metrics")).body())
        .results()
        .forEach(bucket ->
            buckets.put(
                Double.valueOf(bucket.group(1).replace("Inf", "Infinity")),
                Double.valueOf(bucket.group(2))));
    return buckets;
  }

  static InetSocketAddress loopback(int port) {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
  }

  private static List<String> setting(String name, String preset) {
    return List.of(System.getenv().getOrDefault(name, preset).split(",", -1));
  }
}
