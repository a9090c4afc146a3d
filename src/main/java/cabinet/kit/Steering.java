package cabinet.kit;

import cabinet.api.Direction;
import java.util.ArrayList;
import java.util.List;

/**
 * A heading, and the turns that wait for it: one to a step, so that a quick U-turn is never
 * dropped.
 */
public final class Steering {
  private static final int MOST_WAITING = 2;

  private final List<Direction> waiting = new ArrayList<>();
  private Direction heading;

  public Steering(Direction heading) {
    this.heading = heading;
  }

  public Direction heading() {
    return heading;
  }

  /** The way that the next step will go. */
  public Direction next() {
    return waiting.isEmpty() ? heading : waiting.getFirst();
  }

  /** Queues a turn, unless it would change nothing. */
  public void turn(Direction way) {
    if (way != last() && waiting.size() < MOST_WAITING) {
      waiting.add(way);
    }
  }

  /** Queues a turn for something with a tail, which cannot reverse into it. */
  public void turnAside(Direction way) {
    if (way != last().reverse()) {
      turn(way);
    }
  }

  /** Takes the next turn, if one is waiting, and gives the heading for this step. */
  public Direction step() {
    if (!waiting.isEmpty()) {
      heading = waiting.removeFirst();
    }
    return heading;
  }

  private Direction last() {
    return waiting.isEmpty() ? heading : waiting.getLast();
  }
}
