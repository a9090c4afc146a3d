package cabinet.engine.contract;

import cabinet.api.Dice;
import cabinet.api.Input;
import cabinet.api.Key;
import java.util.List;
import java.util.stream.Stream;

/** Seeded random input of every kind: mostly what games use, and now and then what none expects. */
public final class RandomInput {
  private static final List<Key> COMMON =
      List.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.SPACE, Key.ENTER);
  private static final List<Key> RARE =
      List.of(
          Key.BACKSPACE,
          Key.HOME,
          Key.PAGE_DOWN,
          Key.DELETE,
          Key.control('u'),
          new Key(0),
          new Key('é'),
          new Key('語'),
          new Key(0x1f600));

  private final Dice dice;

  public RandomInput(long seed) {
    dice = new Dice(seed);
  }

  /**
   * What is pressed before one tick of a real-time game: often nothing, sometimes several things.
   */
  public List<Input> burst() {
    return Stream.generate(this::next).limit(dice.oneIn(3) ? dice.between(1, 3) : 0).toList();
  }

  public Input next() {
    return switch (dice.below(20)) {
      case 0 -> dice.pick(RARE).press();
      case 1 -> new Input.Release(dice.pick(COMMON));
      case 2 ->
          new Input.Pointer(
              dice.pick(List.of(Input.Pointer.Action.values())),
              dice.between(-5, 30) + 0.5,
              dice.between(-5, 90) + 0.5);
      case 3 ->
          dice.oneIn(4)
              ? new Input.Paste("1" + "0".repeat(dice.below(30)) + " 語")
              : Key.ENTER.press();
      case 4, 5 -> new Key(dice.between(' ', '~')).press();
      case 6, 7, 8 -> new Key("wasdefx0123456789".charAt(dice.below(17))).press();
      default -> dice.pick(COMMON).press();
    };
  }
}
