package cabinet.games.ghosts;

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
import cabinet.api.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Ghost Hunter's cartridge label. */
public final class GhostHunter implements Game<GhostHunterState, Direction> {
  static final Pace PACE = Pace.every(50);

  @Override
  public Description description() {
    return new Description(
        "ghost-hunter",
        "Ghost Hunter",
        "Eat every dot. A power dot lets you eat the ghosts too, but they wake again right where they fell.",
        List.of(new Control("Arrows, WASD", "turn at the next gap")),
        List.of(Difficulty.OPTION),
        PACE,
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public GhostHunterState start(Setup setup) {
    return new GhostHunterState(setup.dice(), Difficulty.of(setup), Maze.ofLevel(1));
  }

  @Override
  public void step(GhostHunterState haunt, List<Direction> turns, Consumer<Event> events) {
    haunt.tick(turns, events);
  }

  @Override
  public Status status(GhostHunterState haunt) {
    if (haunt.level > GhostHunterState.LEVELS) {
      return Status.won(haunt.score, "Every maze is swept clean. Sleep well.");
    }
    return haunt.lives == 0
        ? Status.lost(haunt.score, "The ghosts got you.")
        : Status.playing(haunt.score);
  }

  @Override
  public View<GhostHunterState, Direction> view() {
    return new GhostHunterView();
  }

  @Override
  public Optional<Autopilot<GhostHunterState>> autopilot() {
    return Optional.of(new GhostHunterAutopilot());
  }
}
