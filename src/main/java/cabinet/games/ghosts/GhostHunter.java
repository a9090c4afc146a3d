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
public final class GhostHunter implements Game<Haunt, Direction> {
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
  public Haunt start(Setup setup) {
    return new Haunt(setup.dice(), Difficulty.of(setup), Maze.ofLevel(1));
  }

  @Override
  public void step(Haunt haunt, List<Direction> turns, Consumer<Event> events) {
    haunt.tick(turns, events);
  }

  @Override
  public Status status(Haunt haunt) {
    if (haunt.level > Haunt.LEVELS) {
      return Status.won(haunt.score, "Every maze is swept clean. Sleep well.");
    }
    return haunt.lives == 0
        ? Status.lost(haunt.score, "The ghosts got you.")
        : Status.playing(haunt.score);
  }

  @Override
  public View<Haunt, Direction> view() {
    return new HauntView();
  }

  @Override
  public Optional<Autopilot<Haunt>> autopilot() {
    return Optional.of(new Glutton());
  }
}
