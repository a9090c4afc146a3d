package cabinet.games.tracer;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.kit.Steering;

/** One light cycle. */
final class Rider {
  final RiderSkill skill;
  final Steering steering;
  Cell tile;
  boolean crashed;

  Rider(RiderSkill skill, Cell tile, Direction heading) {
    this.skill = skill;
    this.tile = tile;
    steering = new Steering(heading);
  }
}
