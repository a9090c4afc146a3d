package cabinet.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player can do. Hints, help, buttons and bots are all made from a game's list of
 * these. Keep each in a constant: an action is equal only to itself.
 */
public final class Action {
  private final String name;
  private final String label;
  private final List<Key> keys;
  private final @Nullable Direction direction;
  private final @Nullable String tapLabel;
  private final @Nullable String help;

  private Action(
      String name,
      String label,
      List<Key> keys,
      @Nullable Direction direction,
      @Nullable String tapLabel,
      @Nullable String help) {
    this.name = name;
    this.label = label;
    this.keys = keys;
    this.direction = direction;
    this.tapLabel = tapLabel;
    this.help = help;
  }

  /**
   * An action with its preset keys, the usual one first. Letters are given in lower case.
   *
   * @param name what programs call it: small letters, digits and hyphens
   * @param label a word or two for people. Neighbours with the same label share a hint
   */
  public static Action of(String name, String label, Key... keys) {
    return new Action(name, label, List.of(keys), null, null, null);
  }

  /** {@code up}, {@code down}, {@code left} or {@code right}, on its arrow and W, S, A or D. */
  public static Action toward(Direction way, String label) {
    return switch (way) {
      case NORTH -> toward(way, "up", label, Key.UP, Key.of('w'));
      case SOUTH -> toward(way, "down", label, Key.DOWN, Key.of('s'));
      case WEST -> toward(way, "left", label, Key.LEFT, Key.of('a'));
      case EAST -> toward(way, "right", label, Key.RIGHT, Key.of('d'));
    };
  }

  /** An action that steers, under a name and on keys of its own. */
  public static Action toward(Direction way, String name, String label, Key... keys) {
    return new Action(name, label, List.of(keys), way, null, null);
  }

  /** All four ways. */
  public static List<Action> steering(String label) {
    return List.of(
        toward(Direction.NORTH, label),
        toward(Direction.SOUTH, label),
        toward(Direction.WEST, label),
        toward(Direction.EAST, label));
  }

  /**
   * This action as one that lasts while its key is down; see {@link View#hold}. Where no release is
   * reported it can only be tapped, and goes by the given label.
   */
  public Action held(String labelWhenTapped) {
    return new Action(name, label, keys, direction, labelWhenTapped, help);
  }

  /** This action with a longer explanation, for the help. */
  public Action explained(String text) {
    return new Action(name, label, keys, direction, tapLabel, text);
  }

  public String name() {
    return name;
  }

  public List<Key> keys() {
    return keys;
  }

  public Optional<Direction> direction() {
    return Optional.ofNullable(direction);
  }

  public boolean canBeHeld() {
    return tapLabel != null;
  }

  /** What a hint calls it on a device. With no label it has no hint there. */
  public String label(Device device) {
    return tapLabel == null || device.reportsReleases() ? label : tapLabel;
  }

  /** What the help says of it on a device. */
  public String help(Device device) {
    return help == null ? label(device) : help;
  }

  /** Whether a key is one of this action's. A letter is so in either case, and on any layout. */
  public boolean isOn(Key pressed) {
    for (Key key : keys) {
      if (key.isPrintable() ? pressed.is((char) key.code()) : key.code() == pressed.code()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return name;
  }
}
