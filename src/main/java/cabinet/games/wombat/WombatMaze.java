package cabinet.games.wombat;

import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Dice;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Option;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Wombat Maze's cartridge label: what the game is called, and where its parts are. */
public final class WombatMaze implements Game<WombatState, WombatCommand> {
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
        List.of(
            new Control("Arrows, WASD", "walk"),
            new Control("Space", "smash the rock ahead"),
            new Control("Click", "smash a rock within reach"),
            new Control("x", "stop")),
        List.of(MAZE),
        Pace.every(33),
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public WombatState start(Setup setup) {
    Dice dice = setup.dice();
    boolean random = setup.choice(MAZE, Mazes.class) == Mazes.RANDOM;
    List<Maze> mazes =
        Stream.of(Land.values())
            .map(land -> random ? Digger.dig(land, dice) : Maze.classic(land))
            .toList();
    return new WombatState(mazes, dice, setup.titleScreen());
  }

  @Override
  public void step(WombatState journey, List<WombatCommand> orders, Consumer<Event> events) {
    orders.forEach(order -> journey.obey(order, events));
    journey.tick(events);
  }

  @Override
  public Status status(WombatState journey) {
    return switch (journey.fate) {
      case RUNNING -> Status.playing(journey.score());
      case HOME -> Status.won(journey.score(), Words.verdict(journey));
      case CAUGHT, LATE -> Status.lost(journey.score(), Words.verdict(journey));
    };
  }

  @Override
  public boolean isUnderWay(WombatState journey) {
    return !journey.lobby.isOpen();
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
