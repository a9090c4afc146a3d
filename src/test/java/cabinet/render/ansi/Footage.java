package cabinet.render.ansi;

import cabinet.api.Dice;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.cli.Games;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.games.escape.BoardGenerator;
import cabinet.games.escape.Campaign;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.tools.escape.InstalledEscape;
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
        Games.CATALOGUE.games().stream()
            .map(game -> replay(game.id(), next -> start(game, seed + next), length, look)),
        Stream.of("scrolling board")
            .map(name -> replay(name, next -> startLargeBoard(seed + next), length, look)));
  }

  private static Machine<?, ?> start(InstalledGame<?, ?> game, long seed) {
    return Machine.start(game, game.setUp(seed, Map.of(), false, _ -> {}));
  }

  private static Machine<?, ?> startLargeBoard(long seed) {
    String board = BoardGenerator.generate(LARGE_BOARD, 1, new Dice(seed)).toText();
    Map<String, String> options =
        InstalledEscape.GAME.setUp(seed, Map.of(), false, _ -> {}).options();
    return Machine.start(
        InstalledEscape.GAME, new Setup(seed, options, Map.of(Campaign.BOARD_FILE, board), false));
  }

  private static Footage replay(
      String name, LongFunction<Machine<?, ?>> games, int length, Look look) {
    List<Frame> frames = new ArrayList<>();
    for (long next = 0; frames.size() < length; next++) {
      Machine<?, ?> machine = games.apply(next);
      AutopilotDriver<?> pilot = new AutopilotDriver<>(machine);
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
