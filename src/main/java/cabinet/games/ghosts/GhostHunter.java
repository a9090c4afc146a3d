package cabinet.games.ghosts;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Description;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.kit.Migrations;
import cabinet.kit.Observations;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What the console needs of this game, and where its parts are. */
public final class GhostHunter implements Game<GhostHunterState, Direction> {
  static final Pace PACE = Pace.every(50);
  static final List<Action> ACTIONS =
      Action.steering("turn").stream().map(turn -> turn.explained("turn at the next gap")).toList();

  @Override
  public Description description() {
    return new Description(
        "ghost-hunter",
        "Ghost Hunter",
        "Eat every dot. A power dot lets you eat the ghosts too, but they wake again right where they fell.",
        List.of(),
        List.of(Difficulty.OPTION),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public GhostHunterState start(Setup setup) {
    return new GhostHunterState(setup.dice(), Difficulty.of(setup), Maze.ofLevel(1));
  }

  @Override
  public void step(GhostHunterState state, List<Direction> turns, Consumer<Event> events) {
    state.tick(turns, events);
  }

  @Override
  public Status status(GhostHunterState state) {
    if (state.level > GhostHunterState.LEVELS) {
      return Status.won(state.score, "Every maze is swept clean. Sleep well.");
    }
    return state.lives == 0
        ? Status.lost(state.score, "The ghosts got you.")
        : Status.playing(state.score);
  }

  @Override
  public View<GhostHunterState, Direction> view() {
    return new GhostHunterView();
  }

  @Override
  public Optional<Autopilot<GhostHunterState>> autopilot() {
    return Optional.of(new GhostHunterAutopilot());
  }

  @Override
  public List<Action> actions() {
    return ACTIONS;
  }

  @Override
  public Optional<Observation> observe(GhostHunterState state, int seat) {
    List<Observation> ghosts =
        state.ghosts.stream()
            .map(ghost -> observe(ghost.walker).with("mind", ghost.mind).with("mood", ghost.mood))
            .toList();
    return Optional.of(
        new Observation()
            .with(
                "maze",
                IntStream.range(0, state.maze.size().rows())
                    .mapToObj(row -> mazeRow(state, row))
                    .toList())
            .with("player", observe(state.player))
            .with("ghosts", ghosts)
            .with("powerMillis", state.powerTicks * PACE.millis())
            .with("level", state.level)
            .with("lives", state.lives)
            .with("waiting", state.intermission.isOn()));
  }

  private static Observation observe(Walker walker) {
    return new Observation()
        .with("at", walker.dot)
        .with("heading", Observations.heading(walker.heading));
  }

  /** The walls, and the dots that are left. */
  private static String mazeRow(GhostHunterState state, int row) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < state.maze.size().columns(); column++) {
      char tile = state.maze.at(row, column);
      boolean dot =
          row % 2 == 1 && column % 2 == 1 && state.dots[state.maze.indexOf(new Cell(row, column))];
      line.append(tile == '#' || (dot && tile == 'O') ? tile : dot ? '.' : ' ');
    }
    return line.toString();
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    Migrations.dropEffectsAndBanner(state);
    state.put("nextTurn", state.remove("wish"));
  }
}
