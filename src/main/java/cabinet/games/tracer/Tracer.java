package cabinet.games.tracer;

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

/** Tracer's cartridge label. */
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
        List.of(
            new Control("Arrows, WASD", "turn"),
            new Control("Two players", "WASD against arrows"),
            new Control("Sketch", "Space lifts pen, c clears"),
            new Control("Enter", "finish a sketch")),
        List.of(Difficulty.OPTION, MODE, PLAYERS),
        PACE,
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public TracerState start(Setup setup) {
    return setup.choice(MODE, Mode.class) == Mode.SKETCH
        ? new Sketch()
        : new Duel(setup.dice(), Difficulty.of(setup), setup.text(PLAYERS).equals("2"));
  }

  @Override
  public void step(TracerState pastime, List<TracerCommand> orders, Consumer<Event> events) {
    pastime.tick(orders, events);
  }

  @Override
  public Status status(TracerState pastime) {
    return pastime.status();
  }

  @Override
  public View<TracerState, TracerCommand> view() {
    return new TracerView();
  }

  @Override
  public Optional<Autopilot<TracerState>> autopilot() {
    return Optional.of(new TracerAutopilot());
  }
}
