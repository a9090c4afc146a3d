package cabinet.engine.contract;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Games;
import cabinet.engine.InstalledGame;
import cabinet.testing.Programs;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every game in the catalogue keeps the contract. {@code -Dgame=snake} checks only that one. */
class ContractTest {
  @TestFactory
  Stream<DynamicContainer> everyGameKeepsTheContract() {
    return games()
        .map(game ->
            DynamicContainer.dynamicContainer(
                game.id(),
                new Contract<>(game)
                    .clauses().stream()
                        .map(clause ->
                            DynamicTest.dynamicTest(
                                game.id() + ": " + clause.name(), clause::check))));
  }

  @Test
  void aSecondJvmInAnotherLocalePlaysTheSameGames() {
    Programs.Result other =
        Programs.run(
            new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=tr",
                "-Duser.timezone=Asia/Tokyo",
                "-Dgame=" + System.getProperty("game", ""),
                "-cp",
                System.getProperty("java.class.path"),
                ContractTest.class.getName()));
    assertThat(other.out()).as(other.err()).isNotBlank().isEqualTo(fingerprints());
  }

  static void main() {
    System.out.print(fingerprints());
  }

  private static String fingerprints() {
    return games()
        .map(game -> game.id() + " " + new Contract<>(game).fingerprint())
        .collect(joining("\n"));
  }

  private static Stream<InstalledGame<?, ?>> games() {
    return Games.CATALOGUE.games().stream()
        .filter(game -> game.id().startsWith(System.getProperty("game", "")));
  }
}
