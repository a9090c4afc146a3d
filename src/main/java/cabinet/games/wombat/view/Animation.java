package cabinet.games.wombat.view;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.games.wombat.WombatCue;
import cabinet.games.wombat.WombatMaze;
import cabinet.games.wombat.WombatState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that moves in the picture but not in the rules: poses, debris and the labels on arrival. */
final class Animation {
  static final int DEBRIS_TICKS = 14;
  private static final int SWIPE_TICKS = 8;
  private static final int ARRIVAL_TICKS = 45;

  /** The longest that any cue shows. */
  static final int MEMORY_MILLIS = ARRIVAL_TICKS * WombatMaze.PACE.millis();

  /** A rock that has been flying apart for so many ticks. */
  record Debris(Cell tile, int age) {}

  /** A swipe that began so many ticks ago. */
  record Swipe(Direction way, int age) {}

  private final List<Debris> debris = new ArrayList<>();
  private Optional<Swipe> swipe = Optional.empty();
  private int tick;
  private int arrivedAt;

  /** Moves on by one tick, or begins with the state that the view has first met. */
  void follow(WombatState state, long ticks, List<Event> events) {
    tick = state.lobby.isOpen() ? (int) ticks : state.ticksPlayed();
    for (Event event : events) {
      switch (event) {
        case WombatCue.Swiped(Direction way) -> swipe = Optional.of(new Swipe(way, 0));
        case WombatCue.Smashed(Cell tile) -> debris.add(new Debris(tile, 0));
        case WombatCue.Arrived _ -> {
          arrivedAt = tick;
          swipe = Optional.empty();
          debris.clear();
        }
        default -> {}
      }
    }
    swipe = swipe.map(old -> new Swipe(old.way, old.age + 1)).filter(it -> it.age < SWIPE_TICKS);
    debris.replaceAll(old -> new Debris(old.tile, old.age + 1));
    debris.removeIf(it -> it.age >= DEBRIS_TICKS);
  }

  /** What looping animations keep time by. It is the same however a moment was reached. */
  int tick() {
    return tick;
  }

  List<Debris> debris() {
    return debris;
  }

  Optional<Swipe> swipe() {
    return swipe;
  }

  /** Whether the player has only just come to this maze, and may need to get their bearings. */
  boolean isArriving(WombatState state) {
    return tick - arrivedAt < ARRIVAL_TICKS && !state.wombat.walking;
  }
}
