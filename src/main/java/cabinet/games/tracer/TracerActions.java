package cabinet.games.tracer;

import cabinet.api.Action;
import cabinet.api.Key;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tracer's actions. Each way of playing has its own, since the same keys mean other things. */
final class TracerActions {
  static final List<Action> SOLO = Action.steering("turn");
  static final List<Action> FIRST_PLAYER =
      steering("p1-", "turn", "turn player 1", Key::isPrintable);
  static final List<Action> SECOND_PLAYER =
      steering("p2-", "turn", "turn player 2", key -> !key.isPrintable());
  static final Action PEN = Action.of("pen", "pen", Key.SPACE).explained("lift or lower the pen");
  static final Action CLEAR =
      Action.of("clear", "clear", Key.of('c')).explained("clear the sketch");
  static final Action FINISH =
      Action.of("finish", "finish", Key.ENTER).explained("finish the sketch");

  private static final List<Action> TWO_PLAYERS = concat(FIRST_PLAYER, SECOND_PLAYER);
  private static final List<Action> SKETCH =
      concat(steering("draw-", "draw", "move the pen", _ -> true), List.of(PEN, CLEAR, FINISH));

  static final List<Action> ALL = concat(SOLO, concat(TWO_PLAYERS, SKETCH));

  private TracerActions() {}

  static List<Action> offeredIn(TracerState state) {
    return switch (state) {
      case Duel duel -> duel.twoPlayers ? TWO_PLAYERS : SOLO;
      case Sketch _ -> SKETCH;
    };
  }

  /** The usual four ways under other names, on those of their keys that are wanted. */
  private static List<Action> steering(
      String prefix, String label, String help, Predicate<Key> wanted) {
    return SOLO.stream()
        .map(usual ->
            Action.toward(
                    usual.direction().orElseThrow(),
                    prefix + usual.name(),
                    label,
                    usual.keys().stream().filter(wanted).toArray(Key[]::new))
                .explained(help))
        .toList();
  }

  private static List<Action> concat(List<Action> first, List<Action> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
