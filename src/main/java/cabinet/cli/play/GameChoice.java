package cabinet.cli.play;

import cabinet.kernel.ranking.Seed;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that choose a game and its options, shared by the commands that start one. */
final class GameChoice {
  @Parameters(
      index = "0",
      paramLabel = "GAME",
      description = "A game's id, as cabinet games lists them.")
  String game = "";

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same game.")
  @Nullable Long seed;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Set one of the game's options.")
  Map<String, String> options = new LinkedHashMap<>();

  Seed seed() {
    return Seed.chosenOrRandom(seed);
  }
}
