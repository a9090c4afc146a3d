package cabinet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.accounts.Player;
import cabinet.api.Dice;
import cabinet.api.Refusal;
import cabinet.cli.Games;
import cabinet.cli.Shell;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.RunCodec;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Abacus;
import cabinet.testing.Programs;
import cabinet.testing.TestConsole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * Damages copies of a real data folder in seeded ways, and holds Cabinet to its word after each.
 */
final class Damages {
  private static final List<String> LISTINGS =
      List.of("ps --json", "history --json", "scores --json", "players", "calcula report --csv");
  private static final Pattern LOST = Pattern.compile("Lost: (\\d+) game");

  /** How many cases came to each end. */
  final Map<String, Integer> outcomes = new TreeMap<>();

  /** What a folder shows: each listing, and each run as it stands, by player and pid. */
  private record Sight(Map<String, String> listings, Map<String, String> runs) {}

  private final Path scratch;
  private final long seed;
  private final Map<Boolean, Sight> sound = new HashMap<>();

  Damages(Path scratch, long seed) throws IOException {
    this.scratch = scratch;
    this.seed = seed;
    SampleFolder.make(sample(false), Files.createDirectory(sample(true)));
    for (boolean crashed : List.of(false, true)) {
      Path home = scratch.resolve("sound-" + crashed);
      SampleFolder.copy(sample(crashed), home);
      sound.put(
          crashed,
          new Sight(
              LISTINGS.stream()
                  .collect(Collectors.toMap(line -> line, line -> list(home, line).out())),
              runsIn(home)));
      assertThat(new Shell(home).run("check").status()).isZero();
    }
  }

  Damages inflict(int cases) throws IOException {
    List<String> failures = new ArrayList<>();
    List<Damage> kinds = List.of(Damage.values());
    for (int i = 0; i < cases; i++) {
      Damage kind = kinds.get(i % kinds.size());
      Path home = scratch.resolve("case-" + i);
      try {
        outcomes.merge(
            inflict(kind, home, new Random(new Dice(seed * 1_000_000 + i).nextLong())),
            1,
            Integer::sum);
      } catch (AssertionError | RuntimeException e) {
        failures.add("Case " + i + ", " + kind + ": " + e);
      }
      delete(home);
    }
    assertThat(failures).isEmpty();
    return this;
  }

  private String inflict(Damage kind, Path home, Random random) throws IOException {
    boolean crashed = kind.isToTheLog() || random.nextInt(5) == 0;
    SampleFolder.copy(sample(crashed), home);
    if (random.nextBoolean()) {
      delete(home.resolve("backups"));
    }
    Path file = home.resolve(kind.isToTheLog() ? "cabinet.db-wal" : "cabinet.db");
    Files.write(file, kind.spoil(Files.readAllBytes(file), random));

    Sight before = sound.get(crashed);
    String said = "";
    for (String line : LISTINGS) {
      Programs.Result result = list(home, line);
      said += result.err();
      if (!result.out().equals(before.listings().get(line))) {
        assertThat(said).as("%s has changed unremarked", line).contains("damaged");
      }
    }
    Programs.Result check = new Shell(home).run("check", "--json");
    assertThat(check.out()).as(check.err()).startsWith("{");
    said += check.err();
    Set<String> bad = new TreeSet<>();
    JsonMapper.shared()
        .readTree(check.out())
        .get("bad")
        .forEach(run -> bad.add(run.get("player") + "/" + run.get("pid")));
    int cost = assess(before.runs(), runsIn(home), bad, said);
    if (kind.isOneBit()) {
      assertThat(cost).as("runs that one bit cost; %s %s", said, bad).isLessThanOrEqualTo(1);
    }
    assertNothingIsBackAndPlayGoesOn(home);
    return (said.contains("damaged") || !bad.isEmpty() ? "reported" : "harmless")
        + ", costing "
        + (cost < 2 ? cost : "more")
        + " runs";
  }

  /** Returns how many runs are gone, changed or bad, all of which must have been reported. */
  private static int assess(
      Map<String, String> before, Map<String, String> after, Set<String> bad, String said) {
    assertThat(before.keySet()).containsAll(after.keySet());
    Set<String> cost = new TreeSet<>(bad);
    before.forEach((run, state) -> {
      if (!state.equals(after.get(run)) && cost.add(run)) {
        assertThat(said).as("%s was %s, and is %s", run, state, after.get(run)).contains("damaged");
      }
    });
    Matcher lost = LOST.matcher(said);
    assertThat(lost.find() ? Integer.parseInt(lost.group(1)) : 0)
        .as(said)
        .isEqualTo(before.size() - after.size());
    return cost.size();
  }

  private static void assertNothingIsBackAndPlayGoesOn(Path home) {
    try (TestConsole desk = new TestConsole(home, Abacus.realTime())) {
      assertThat(desk.store.accounts().find(SampleFolder.SIGNED_OUT)).isEmpty();
      assertThat(desk.store.accounts().find(SampleFolder.BANNED).stream())
          .allMatch(player -> player.standing() == Player.Standing.BANNED);
      assertThat(desk.store.pupils(KernelStorage.LOCAL_PLAYER).find(SampleFolder.ERASED_PUPIL))
          .isEmpty();
      assertThat(desk.kernel.start(Abacus.realTime(), Map.of(), Seed.random(), _ -> {}).suspend())
          .isTrue();
      assertThat(desk.store.inspect(KernelStorage.Depth.EVERYTHING)).isFalse();
    }
  }

  private static Programs.Result list(Path home, String line) {
    Programs.Result result = new Shell(home).run(line.split(" ", -1));
    assertThat(result.status()).as("%s: %s", line, result.err()).isZero();
    // What a player's games weigh is no part of what they have achieved.
    return new Programs.Result(
        0,
        line.equals("players") ? result.out().replaceAll("(-\\d\\d) +\\d+ ", "$1 ") : result.out(),
        result.err());
  }

  private static Map<String, String> runsIn(Path home) {
    Map<String, String> runs = new TreeMap<>();
    try (TestConsole desk =
        new TestConsole(home, Games.CATALOGUE.games().toArray(InstalledGame<?, ?>[]::new))) {
      for (Player player : desk.store.accounts().players()) {
        Stream.concat(
                desk.store.runs().paused(player.id()).stream(),
                desk.store.runs().finished(player.id()).stream())
            .forEach(run ->
                runs.put(
                    run.player() + "/" + run.pid(),
                    run.game() + run.tally() + stateOf(desk.kernel, run)));
      }
    }
    return runs;
  }

  private static String stateOf(Kernel kernel, Summary run) {
    try {
      return hashAtEnd(kernel.replay(run));
    } catch (Refusal refusal) {
      return refusal.getMessage();
    }
  }

  private static <S, C> String hashAtEnd(Replay<S, C> replay) {
    return new RunCodec<>(replay.installed(), Map.of())
        .hash(new Playback<>(replay, replay.ticks()).machine());
  }

  private Path sample(boolean crashed) {
    return scratch.resolve(crashed ? "crashed" : "closed");
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }
}
