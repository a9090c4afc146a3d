package cabinet.games.snake;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Option;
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

/** What the console needs of this game, and where its parts are. */
public final class Snake implements Game<SnakeState, Direction> {
  static final Pace PACE = Pace.every(25);
  static final List<Action> ACTIONS = Action.steering("turn");

  private static final Option.Choice ARENA =
      Option.among("arena", "Which walls stand in the garden", SnakeArena.OPEN);
  private static final Option.Choice ENDLESS =
      Option.flag("endless", "Play on past 30 apples, until the garden is full");

  @Override
  public Description description() {
    return new Description(
        "snake",
        "Snake",
        "Eat 30 apples. Each one makes you longer, faster and more in your own way.",
        List.of(),
        List.of(Difficulty.OPTION, ARENA, ENDLESS),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public SnakeState start(Setup setup) {
    return new SnakeState(
        setup.dice(),
        setup.choice(ARENA, SnakeArena.class),
        Difficulty.of(setup),
        setup.flag(ENDLESS));
  }

  @Override
  public void step(SnakeState state, List<Direction> turns, Consumer<Event> events) {
    state.tick(turns, events);
  }

  @Override
  public Status status(SnakeState state) {
    return switch (state.fate) {
      case ALIVE -> Status.playing(state.eaten);
      case HIT_WALL -> Status.lost(state.eaten, "You ran into a wall.");
      case BIT_TAIL -> Status.lost(state.eaten, "You bit your own tail.");
      case FED ->
          Status.won(
              state.eaten,
              state.endless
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

  @Override
  public List<Action> actions() {
    return ACTIONS;
  }

  @Override
  public Optional<Observation> observe(SnakeState state, int seat) {
    return Optional.of(
        new Observation()
            .with("snake", Observations.tiles(state.body))
            .with("apples", Observations.tiles(List.of(state.apple)))
            .with("walls", Observations.walls(state.arena::isWall))
            .with("heading", Observations.heading(state.steering.next()))
            .with("waiting", state.intermission.isOn()));
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    Migrations.dropEffectsAndBanner(state);
  }
}
