package cabinet.games.snake;

import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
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

/** Snake's cartridge label: what the game is called, and where its parts are. */
public final class Snake implements Game<SnakeState, Direction> {
  static final Pace PACE = Pace.every(25);

  private static final Option.Choice ARENA =
      Option.among("arena", "Which walls stand in the garden", Arena.OPEN);
  private static final Option.Choice ENDLESS =
      Option.flag("endless", "Play on past 30 apples, until the garden is full");

  @Override
  public Description description() {
    return new Description(
        "snake",
        "Snake",
        "Eat 30 apples. Each one makes you longer, faster and more in your own way.",
        List.of(new Control("Arrows, WASD", "turn")),
        List.of(Difficulty.OPTION, ARENA, ENDLESS),
        PACE,
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public SnakeState start(Setup setup) {
    return new SnakeState(
        setup.dice(), setup.choice(ARENA, Arena.class), Difficulty.of(setup), setup.flag(ENDLESS));
  }

  @Override
  public void step(SnakeState garden, List<Direction> turns, Consumer<Event> events) {
    garden.tick(turns, events);
  }

  @Override
  public Status status(SnakeState garden) {
    return switch (garden.fate) {
      case ALIVE -> Status.playing(garden.eaten);
      case HIT_WALL -> Status.lost(garden.eaten, "You ran into a wall.");
      case BIT_TAIL -> Status.lost(garden.eaten, "You bit your own tail.");
      case FED ->
          Status.won(
              garden.eaten,
              garden.endless
                  ? "You filled the whole garden!"
                  : "Still hungry? The options offer endless play and walled arenas.");
    };
  }

  @Override
  public View<SnakeState, Direction> view() {
    return new SnakeView();
  }

  @Override
  public Optional<Autopilot<SnakeState>> autopilot() {
    return Optional.of(new SnakeAutopilot());
  }
}
