package cabinet.terminal;

import cabinet.api.Dice;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.cli.Games;
import cabinet.frame.Frame;
import cabinet.frame.Look;
import cabinet.games.escape.BoardGenerator;
import cabinet.games.escape.Campaign;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Machine;
import cabinet.kernel.Pilot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** A frame for each tick of an autopilot's play. When a game ends, the next seed's begins. */
public record Footage(String name, List<Frame> frames) {
  private static final Size LARGE_BOARD = new Size(100, 300);

  /** Every game in the catalogue, and last an Escape! board that scrolls. */
  public static Stream<Footage> ofEverything(long seed, int length, Look look) {
    return Stream.concat(
        Games.CATALOGUE.cartridges().stream()
            .map(game -> film(game.id(), next -> start(game, seed + next), length, look)),
        Stream.of("scrolling board")
            .map(name -> film(name, next -> startLargeBoard(seed + next), length, look)));
  }

  private static Machine<?, ?> start(Cartridge<?, ?> game, long seed) {
    return Machine.start(game, game.setUp(seed, Map.of(), false, _ -> {}));
  }

  private static Machine<?, ?> startLargeBoard(long seed) {
    String board = BoardGenerator.generate(LARGE_BOARD, 1, new Dice(seed)).toText();
    Map<String, String> options = Games.ESCAPE.setUp(seed, Map.of(), false, _ -> {}).options();
    return Machine.start(
        Games.ESCAPE, new Setup(seed, options, Map.of(Campaign.BOARD_FILE, board), false));
  }

  private static Footage film(
      String name, LongFunction<Machine<?, ?>> games, int length, Look look) {
    List<Frame> frames = new ArrayList<>();
    for (long next = 0; frames.size() < length; next++) {
      Machine<?, ?> machine = games.apply(next);
      Pilot<?> pilot = new Pilot<>(machine);
      while (frames.size() < length && !machine.status().isOver()) {
        pilot.fly();
        if (machine.canStep()) {
          machine.step(_ -> {});
        }
        frames.add(machine.picture(look));
      }
    }
    return new Footage(name, frames);
  }
}
