package cabinet.games.letters;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What the console needs of this game, and where its parts are. */
public final class LetterMover implements Game<LetterMoverState, LetterMoverCommand> {
  static final Pace PACE = Pace.every(50);

  private enum Mode {
    DELIVERY,
    FREE
  }

  private static final Option.Choice MODE =
      Option.among(
          "mode", "Deliver words against the clock, or fly any text freely", Mode.DELIVERY);

  @Override
  public Description description() {
    return new Description(
        "letter-mover",
        "Letter Mover",
        "Type the word, then fly it gently into its dock. Nothing slows you down but you, and rocks knock letters off.",
        List.of(new Control("Letters", "build the word")),
        List.of(Difficulty.OPTION, MODE),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public LetterMoverState start(Setup setup) {
    return setup.choice(MODE, Mode.class) == Mode.FREE
        ? new FreeFlight()
        : new Delivery(setup.dice(), Difficulty.of(setup));
  }

  @Override
  public void step(
      LetterMoverState state, List<LetterMoverCommand> commands, Consumer<Event> events) {
    state.tick(commands, events);
  }

  @Override
  public Status status(LetterMoverState state) {
    return state.status();
  }

  @Override
  public View<LetterMoverState, LetterMoverCommand> view() {
    return new LetterMoverView();
  }

  @Override
  public Optional<Autopilot<LetterMoverState>> autopilot() {
    return Optional.of(new LetterMoverAutopilot());
  }

  @Override
  public boolean takesText() {
    return true;
  }

  @Override
  public List<Action> actions() {
    return LetterMoverActions.ALL;
  }

  @Override
  public Optional<Observation> observe(LetterMoverState state, int seat) {
    return Optional.of(
        switch (state) {
          case Delivery delivery ->
              new Observation()
                  .with("ship", observe(delivery.ship))
                  .with("typed", delivery.typed)
                  .with("word", delivery.word)
                  .with("dock", delivery.dock)
                  .with("rocks", delivery.rocks.stream().map(LetterMover::observe).toList())
                  .with("millisLeft", delivery.millisLeft)
                  .with("level", delivery.level())
                  .with("waiting", delivery.intermission.isOn());
          case FreeFlight free ->
              new Observation().with("ship", observe(free.ship)).with("typed", free.text);
        });
  }

  private static Observation observe(Flight flight) {
    return Observations.moving(flight.cell(), flight.down, flight.across);
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    Migrations.dropEffectsAndBanner(Migrations.fieldsOfVariant(state));
  }
}
