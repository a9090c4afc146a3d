package cabinet.games;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Status;
import cabinet.cli.Games;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.Simulation;
import cabinet.render.Look;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** How the arcade games' autopilots fare over 100 seeds: a measure of each game's balance. */
class BalanceTest {
  private static final int SEEDS = 100;

  /** No game takes this long, so one that does has got into a state with no end. */
  private static final int FOREVER_MILLIS = 3_600_000;

  /** What counts as a good start: a second level, or in the timed games twice the starting time. */
  private static final Map<String, String> GOOD_START =
      Map.of(
          "ghost-hunter",
          "Maze 2/",
          "space-invaders",
          "Wave 2/",
          "chicken-invaders",
          "Wave 2/",
          "tracer",
          "Level 2/",
          "snake",
          "Apples 10/");

  private static final Map<String, Integer> TWICE_THE_TIME =
      Map.of("letter-mover", 120_000, "daniels-game", 60_000);

  static Stream<String> games() {
    return Stream.concat(GOOD_START.keySet().stream(), TWICE_THE_TIME.keySet().stream())
        .sorted()
        .filter(id -> id.startsWith(System.getProperty("game", "")));
  }

  private static Simulation<?, ?> fly(String id, String difficulty, long seed) {
    InstalledGame<?, ?> game = Games.CATALOGUE.get(id);
    return new Simulation<>(
            game, game.setUp(seed, Map.of("difficulty", difficulty), false, _ -> {}))
        .withAutopilot();
  }

  private static boolean startsWell(String id, long seed) {
    Simulation<?, ?> run = fly(id, "normal", seed);
    Machine<?, ?> machine = run.machine();
    if (TWICE_THE_TIME.containsKey(id)) {
      return !run.run(machine.pace().ticksIn(TWICE_THE_TIME.get(id))).machine().status().isOver();
    }
    while (!machine.status().isOver() && run.ticks() < machine.pace().ticksIn(FOREVER_MILLIS)) {
      if (run.run(run.ticks() + 10)
          .machine()
          .picture(Look.PLAIN)
          .lines()
          .getFirst()
          .contains(GOOD_START.get(id))) {
        return true;
      }
    }
    return false;
  }

  private static double meanScore(String id, String difficulty) {
    return LongStream.range(0, SEEDS)
        .parallel()
        .map(seed -> {
          Simulation<?, ?> run = fly(id, difficulty, seed);
          Status status = run.run(run.machine().pace().ticksIn(FOREVER_MILLIS)).machine().status();
          assertThat(status.isOver())
              .as("%s on %s with seed %d comes to an end", id, difficulty, seed)
              .isTrue();
          return status.score();
        })
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("games")
  void onNormalTheAutopilotStartsWellNineTimesInTen(String id) {
    assertThat(LongStream.range(0, SEEDS).parallel().filter(seed -> startsWell(id, seed)).count())
        .isGreaterThanOrEqualTo(90);
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyGameEndsAndHardIsHarderThanEasy(String id) {
    assertThat(meanScore(id, "hard")).isLessThan(meanScore(id, "easy"));
  }
}
