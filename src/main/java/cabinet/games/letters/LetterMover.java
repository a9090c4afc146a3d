package cabinet.games.letters;

import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Difficulty;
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

/** Letter Mover's cartridge label. */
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
        List.of(
            new Control("Letters", "build the word"),
            new Control("Arrows", "thrust; the other way brakes"),
            new Control("Backspace", "take a letter back"),
            new Control("Enter", "finish free flight")),
        List.of(Difficulty.OPTION, MODE),
        PACE,
        /* format= */ 1,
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
      LetterMoverState errand, List<LetterMoverCommand> orders, Consumer<Event> events) {
    errand.tick(orders, events);
  }

  @Override
  public Status status(LetterMoverState errand) {
    return errand.status();
  }

  @Override
  public View<LetterMoverState, LetterMoverCommand> view() {
    return new LetterMoverView();
  }

  @Override
  public Optional<Autopilot<LetterMoverState>> autopilot() {
    return Optional.of(new LetterMoverAutopilot());
  }
}
