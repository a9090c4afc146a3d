package cabinet.games.wombat;

import static java.util.Objects.requireNonNull;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Option;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.games.wombat.view.WombatText;
import cabinet.games.wombat.view.WombatView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Wombat Maze as the console sees it: its description, its options and its parts. */
public final class WombatMaze implements Game<WombatState, WombatCommand> {
  public static final Pace PACE = Pace.every(33);

  private enum Mazes {
    CLASSIC,
    RANDOM
  }

  private static final Option.Choice MAZE =
      Option.among("maze", "The three classic mazes, or new ones from the seed", Mazes.CLASSIC);

  @Override
  public Description description() {
    return new Description(
        "wombat",
        "Wombat Maze",
        "Cross a forest, outer space and a beach against the clock. Smash the rocks in your way, or hide behind them from the dingo.",
        List.of(new Control("Click", "smash a rock within reach")),
        List.of(MAZE),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public WombatState start(Setup setup) {
    Dice dice = setup.dice();
    boolean random = setup.choice(MAZE, Mazes.class) == Mazes.RANDOM;
    List<Maze> mazes =
        Stream.of(Land.values())
            .map(land -> random ? MazeGenerator.dig(land, dice) : Maze.classic(land))
            .toList();
    return new WombatState(mazes, dice, setup.titleScreen());
  }

  @Override
  public void step(WombatState state, List<WombatCommand> commands, Consumer<Event> events) {
    commands.forEach(command -> state.obey(command, events));
    state.tick(events);
  }

  @Override
  public Status status(WombatState state) {
    return switch (state.fate) {
      case RUNNING -> Status.playing(state.score());
      case HOME -> Status.won(state.score(), WombatText.verdict(state));
      case CAUGHT, LATE -> Status.lost(state.score(), WombatText.verdict(state));
    };
  }

  @Override
  public boolean isUnderWay(WombatState state) {
    return !state.lobby.isOpen();
  }

  @Override
  public List<Action> actions() {
    return WombatActions.ALL;
  }

  @Override
  public Optional<Observation> observe(WombatState state, int seat) {
    Maze maze = state.ground.maze;
    Wombat wombat = state.wombat;
    Dingo dingo = state.dingo;
    return Optional.of(
        new Observation()
            .with("lobby", state.lobby.page)
            .with("highlighted", state.lobby.highlighted)
            .with("land", maze.land())
            .with("ticksLeft", state.ticksLeft)
            .with("walls", maze.all(Maze.WALL))
            .with("rocks", state.ground.rocks)
            .with("exit", maze.find(Maze.EXIT))
            .with("wombat", creature(wombat.spot, wombat.facing).with("walking", wombat.walking))
            .with("dingo", creature(dingo.spot, dingo.facing).with("mood", dingo.mood))
            .with("watched", state.watched()));
  }

  private static Observation creature(Spot spot, Direction facing) {
    return new Observation()
        .with("cell", spot.tile())
        .with("x", spot.x())
        .with("y", spot.y())
        .with("facing", facing);
  }

  /** Format 1 held the animations too. */
  @Override
  public void migrate(int format, Map<String, Object> state) {
    state.remove("age");
    state.remove("debris");
    Map<?, ?> wombat = (Map<?, ?>) requireNonNull(state.get("wombat"));
    wombat.remove("swipe");
    wombat.remove("swipeWay");
  }

  @Override
  public View<WombatState, WombatCommand> view() {
    return new WombatView();
  }

  @Override
  public Optional<Autopilot<WombatState>> autopilot() {
    return Optional.of(new WombatAutopilot());
  }
}
