package cabinet.games.wombat;

import cabinet.api.Action;
import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.testing.Play;
import java.util.List;
import java.util.function.Consumer;

/** Games on maps that a test draws. */
public final class DrawnMazes {
  private DrawnMazes() {}

  /** A game of three mazes that are all this one. */
  static Play<WombatState, WombatCommand> on(Land land, String... rows) {
    Maze maze = new Maze(land, List.of(rows));
    return Play.of(new Drawn(new WombatMaze(), List.of(maze, maze, maze)), 1);
  }

  public static Play<WombatState, WombatCommand> on(String... rows) {
    return on(Land.FOREST, rows);
  }

  private record Drawn(WombatMaze game, List<Maze> mazes)
      implements Game<WombatState, WombatCommand> {
    @Override
    public Description description() {
      return game.description();
    }

    @Override
    public WombatState start(Setup setup) {
      return new WombatState(mazes, setup.dice(), false);
    }

    @Override
    public void step(WombatState state, List<WombatCommand> commands, Consumer<Event> events) {
      game.step(state, commands, events);
    }

    @Override
    public Status status(WombatState state) {
      return game.status(state);
    }

    @Override
    public List<Action> actions() {
      return game.actions();
    }

    @Override
    public View<WombatState, WombatCommand> view() {
      return game.view();
    }
  }
}
