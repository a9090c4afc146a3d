package cabinet.games.daniels;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Text;
import cabinet.api.View;
import cabinet.kit.Migrations;
import cabinet.kit.Observations;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What the console needs of this game, and where its parts are. */
public final class DanielsGame implements Game<DanielsGameState, Direction> {
  static final Pace PACE = Pace.every(25);
  static final List<Action> ACTIONS =
      Action.steering("turn").stream().map(turn -> turn.explained("turn, or turn back")).toList();

  @Override
  public Description description() {
    return new Description(
        "daniels-game",
        "Daniel's Game",
        "No tail, no brakes. Apples buy time, quick ones multiply, sparks cost five seconds, and the edge ends it all.",
        List.of(),
        List.of(Difficulty.OPTION),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public DanielsGameState start(Setup setup) {
    return new DanielsGameState(setup.dice(), Difficulty.of(setup));
  }

  @Override
  public void step(DanielsGameState state, List<Direction> turns, Consumer<Event> events) {
    state.tick(turns, events);
  }

  @Override
  public Status status(DanielsGameState state) {
    if (state.crashed) {
      return Status.lost(state.score, "You ran off the edge.");
    }
    return state.millisLeft > 0
        ? Status.playing(state.score)
        : Status.lost(state.score, "Time is up, after " + Text.count(state.apples, "apple") + ".");
  }

  @Override
  public View<DanielsGameState, Direction> view() {
    return new DanielsGameView();
  }

  @Override
  public Optional<Autopilot<DanielsGameState>> autopilot() {
    return Optional.of(new DanielsGameAutopilot());
  }

  @Override
  public List<Action> actions() {
    return ACTIONS;
  }

  @Override
  public Optional<Observation> observe(DanielsGameState state, int seat) {
    List<Observation> sparks =
        state.sparks.stream()
            .map(spark ->
                Observations.moving(Observations.tile(spark.tile()), spark.down(), spark.across()))
            .toList();
    return Optional.of(
        new Observation()
            .with("runner", Observations.tile(state.runner))
            .with("heading", Observations.heading(state.steering.next()))
            .with("apples", Observations.tiles(List.of(state.apple)))
            .with(
                "golden",
                Observations.tiles(state.goldenMillis > 0 ? List.of(state.golden) : List.of()))
            .with("sparks", sparks)
            .with("walls", Observations.walls(_ -> false))
            .with("multiplier", state.multiplier)
            .with("comboMillis", state.comboMillis)
            .with("millisLeft", state.millisLeft)
            .with("level", state.level())
            .with("waiting", !state.started));
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    Migrations.dropEffectsAndBanner(state);
    state.remove("blur");
  }
}
