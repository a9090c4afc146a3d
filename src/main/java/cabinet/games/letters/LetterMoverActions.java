package cabinet.games.letters;

import cabinet.api.Action;
import cabinet.api.Direction;
import cabinet.api.Key;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Letter Mover's actions. */
final class LetterMoverActions {
  /** On the arrows alone, since W, A, S and D are letters here. */
  static final List<Action> THRUSTS =
      Action.steering("thrust").stream().map(LetterMoverActions::onItsArrow).toList();

  static final Action ERASE =
      Action.of("erase", "correct", Key.BACKSPACE).explained("take a letter back");
  static final Action FINISH =
      Action.of("finish", "finish", Key.ENTER).explained("finish free flight");

  /** From a to z, for programs. They have no keys, because a keyboard types free text. */
  static final List<Action> LETTERS =
      IntStream.rangeClosed('a', 'z')
          .mapToObj(letter -> Action.of("type-" + (char) letter, "type " + (char) letter))
          .toList();

  static final List<Action> ALL =
      Stream.of(THRUSTS, List.of(ERASE, FINISH), LETTERS).flatMap(List::stream).toList();

  private LetterMoverActions() {}

  private static Action onItsArrow(Action usual) {
    Direction way = usual.direction().orElseThrow();
    return Action.toward(way, usual.name(), "thrust", Key.arrow(way))
        .explained("thrust; the other way brakes");
  }
}
