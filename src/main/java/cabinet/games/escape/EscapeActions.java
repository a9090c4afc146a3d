package cabinet.games.escape;

import cabinet.api.Action;
import cabinet.api.Key;
import java.util.List;
import java.util.stream.Stream;

/** What a player of Escape! can do. */
final class EscapeActions {
  static final Action STOP = Action.of("stop", "stop", Key.of('r'));
  static final Action LEAVE = Action.of("leave", "leave", Key.of('y')).explained("leave for later");
  static final Action IMMORTAL =
      Action.of("immortal", "immortal", Key.of('i')).explained("be immortal, and so unranked");

  /** Those that play needs, and that the hints show. */
  static final List<Action> MOVING =
      Stream.concat(Action.steering("steer").stream(), Stream.of(STOP)).toList();

  static final List<Action> ALL =
      Stream.concat(MOVING.stream(), Stream.of(LEAVE, IMMORTAL)).toList();

  private EscapeActions() {}
}
