package cabinet.games.daniels;

import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Text;
import cabinet.api.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The cartridge label of Daniel's Game. */
public final class DanielsGame implements Game<DanielsGameState, Direction> {
  static final Pace PACE = Pace.every(25);

  @Override
  public Description description() {
    return new Description(
        "daniels-game",
        "Daniel's Game",
        "No tail, no brakes. Apples buy time, quick ones multiply, sparks cost five seconds, and the edge ends it all.",
        List.of(new Control("Arrows, WASD", "turn, or turn back")),
        List.of(Difficulty.OPTION),
        PACE,
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public DanielsGameState start(Setup setup) {
    return new DanielsGameState(setup.dice(), Difficulty.of(setup));
  }

  @Override
  public void step(DanielsGameState sprint, List<Direction> turns, Consumer<Event> events) {
    sprint.tick(turns, events);
  }

  @Override
  public Status status(DanielsGameState sprint) {
    if (sprint.crashed) {
      return Status.lost(sprint.score, "You ran off the edge.");
    }
    return sprint.millisLeft > 0
        ? Status.playing(sprint.score)
        : Status.lost(
            sprint.score, "Time is up, after " + Text.count(sprint.apples, "apple") + ".");
  }

  @Override
  public View<DanielsGameState, Direction> view() {
    return new DanielsGameView();
  }

  @Override
  public Optional<Autopilot<DanielsGameState>> autopilot() {
    return Optional.of(new DanielsGameAutopilot());
  }
}
