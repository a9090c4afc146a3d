package cabinet.games.wombat;

import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Input;
import cabinet.api.Setup;
import cabinet.api.Sprite;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.render.Look;
import cabinet.testing.Play;
import java.util.List;
import java.util.function.Consumer;

/** Games on maps that a test draws. */
final class Outing {
  private Outing() {}

  /** A journey of three mazes that are all this one. */
  static Play<WombatState, WombatCommand> on(Land land, String... rows) {
    Maze maze = new Maze(land, List.of(rows));
    return Play.of(new Drawn(new WombatMaze(), List.of(maze, maze, maze)), 1);
  }

  static Play<WombatState, WombatCommand> on(String... rows) {
    return on(Land.FOREST, rows);
  }

  /** Clicks the middle of a tile, as it lies in the window. */
  static Play<WombatState, WombatCommand> click(
      Play<WombatState, WombatCommand> play, int row, int column) {
    return point(play, Input.Pointer.Action.DOWN, row, column).tick(1);
  }

  static Play<WombatState, WombatCommand> point(
      Play<WombatState, WombatCommand> play, Input.Pointer.Action action, int row, int column) {
    play.picture(Look.PIXELS);
    // A standard canvas cuts off just what lies above the maze.
    return play.feed(
        new Input.Pointer(
            action,
            (row + 0.5) * Stage.TILE / Sprite.CELL_HEIGHT,
            (column + 0.5) * Stage.TILE / Sprite.CELL_WIDTH));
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
    public void step(WombatState journey, List<WombatCommand> orders, Consumer<Event> events) {
      game.step(journey, orders, events);
    }

    @Override
    public Status status(WombatState journey) {
      return game.status(journey);
    }

    @Override
    public View<WombatState, WombatCommand> view() {
      return game.view();
    }
  }
}
