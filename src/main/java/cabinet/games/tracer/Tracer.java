package cabinet.games.tracer;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Description;
import cabinet.api.Difficulty;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What the console needs of this game, and where its parts are. */
public final class Tracer implements Game<TracerState, TracerCommand> {
  static final Pace PACE = Pace.every(25);

  private enum Mode {
    DUEL,
    SKETCH
  }

  private static final Option.Choice MODE =
      Option.among("mode", "A duel of light cycles, or a pad to draw on", Mode.DUEL);
  private static final Option.Choice PLAYERS =
      new Option.Choice(
          "players", "Two people duel with WASD and the arrows", "1", List.of("1", "2"));

  @Override
  public Description description() {
    return new Description(
        "tracer",
        "Tracer",
        "Light cycles. Box the other riders in with your trail, and be the last one moving. Or just draw.",
        List.of(),
        List.of(Difficulty.OPTION, MODE, PLAYERS),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public TracerState start(Setup setup) {
    return setup.choice(MODE, Mode.class) == Mode.SKETCH
        ? new Sketch()
        : new Duel(setup.dice(), Difficulty.of(setup), setup.text(PLAYERS).equals("2"));
  }

  @Override
  public void step(TracerState state, List<TracerCommand> commands, Consumer<Event> events) {
    state.tick(commands, events);
  }

  @Override
  public Status status(TracerState state) {
    return state.status();
  }

  @Override
  public View<TracerState, TracerCommand> view() {
    return new TracerView();
  }

  @Override
  public Optional<Autopilot<TracerState>> autopilot() {
    return Optional.of(new TracerAutopilot());
  }

  @Override
  public List<Action> actions() {
    return TracerActions.ALL;
  }

  @Override
  public Optional<Observation> observe(TracerState state, int seat) {
    return Optional.of(
        switch (state) {
          case Duel duel ->
              observe(duel.trails)
                  .with("riders", duel.riders.stream().map(Tracer::observe).toList())
                  .with("level", duel.level)
                  .with("wins", duel.wins)
                  .with("losses", duel.losses)
                  .with("waiting", duel.intermission.isOn());
          case Sketch sketch ->
              observe(sketch.trails)
                  .with("pen", Observations.tile(sketch.pen))
                  .with("penDown", sketch.penDown);
        });
  }

  private static Observation observe(Trails trails) {
    List<Cell> taken = new ArrayList<>();
    trails.forEachTaken(taken::add);
    return new Observation()
        .with("walls", Observations.walls(_ -> false))
        .with("trails", Observations.tiles(taken));
  }

  private static Observation observe(Rider rider) {
    return new Observation()
        .with("at", Observations.tile(rider.tile))
        .with("heading", Observations.heading(rider.steering.next()))
        .with("crashed", rider.crashed);
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    Migrations.dropEffectsAndBanner(Migrations.fieldsOfVariant(state));
  }
}
