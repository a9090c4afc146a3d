package cabinet.games.lemipc;

import cabinet.api.Action;
import cabinet.api.Key;
import java.util.List;
import java.util.stream.Stream;

/** What the commander of team 1 can do. */
final class LemipcActions {
  static final List<Action> STEPS =
      Action.steering("step").stream()
          .map(step -> step.explained("step, when a piece of team 1 has the turn"))
          .toList();
  static final Action WATCH =
      Action.of("watch", "watch", Key.SPACE).explained("watch (no more points)");
  static final Action COMMAND = Action.of("command", "take command", Key.SPACE);
  static final Action FASTER =
      Action.of("faster", "pace", Key.of('+'), Key.of('=')).explained("faster");
  static final Action SLOWER = Action.of("slower", "pace", Key.of('-')).explained("slower");

  static final List<Action> ALL =
      Stream.concat(STEPS.stream(), Stream.of(WATCH, COMMAND, FASTER, SLOWER)).toList();

  private LemipcActions() {}
}
