package cabinet.kit;

import cabinet.api.Direction;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Pace;
import cabinet.api.Stored;
import java.util.List;
import java.util.Optional;

/**
 * A shooter's controls, made to need no held key: a tap sets the ship gliding, and a tap the other
 * way stops it. Where releases are reported, the ship moves just while a key is held.
 */
public final class Stick {
  /** A shot that cannot be fired yet is remembered for this long. */
  private static final int TRIGGER_MILLIS = 250;

  /** What a key does to the stick. */
  public sealed interface Order {}

  @Stored("tap")
  record Tap(Direction way) implements Order {}

  @Stored("hold")
  record Hold(Direction way) implements Order {}

  @Stored("let-go")
  record LetGo(Direction way) implements Order {}

  @Stored("centre")
  record Centre() implements Order {}

  @Stored("fire")
  record Fire() implements Order {}

  /** Reads keys for a view. It learns that the keyboard reports releases by seeing one. */
  public static final class Keys {
    private boolean releasesSeen;

    public Optional<Order> interpret(Input input) {
      if (input instanceof Input.Release(Key key)) {
        releasesSeen = true;
        return key.direction().map(LetGo::new);
      }
      if (input.is(' ') || input.is('x')) {
        return Optional.of(input.is(' ') ? new Fire() : new Centre());
      }
      return input.direction().map(way -> releasesSeen ? new Hold(way) : new Tap(way));
    }
  }

  private int across;
  private int down;
  private int triggerMillis;

  /** -1 for left, 1 for right, or 0. */
  public int across() {
    return across;
  }

  /** -1 for up, 1 for down, or 0. */
  public int down() {
    return down;
  }

  /** Takes one tick's orders. */
  public void obey(List<Order> orders, Pace pace) {
    triggerMillis = Math.max(0, triggerMillis - pace.millis());
    for (Order order : orders) {
      switch (order) {
        case Tap(Direction way) -> tilt(across + way.columns(), down + way.rows());
        case Hold(Direction way) -> tilt(across + 2 * way.columns(), down + 2 * way.rows());
        case LetGo(Direction way) ->
            tilt(across == way.columns() ? 0 : across, down == way.rows() ? 0 : down);
        case Centre _ -> tilt(0, 0);
        case Fire _ -> triggerMillis = TRIGGER_MILLIS;
      }
    }
  }

  /** Sets the stick, as the rules do when the ship meets an edge or is lost. */
  public void tilt(int newAcross, int newDown) {
    across = Integer.signum(newAcross);
    down = Integer.signum(newDown);
  }

  /** Whether a shot is wanted. Ask only when one can be fired: it uses the wish up. */
  public boolean takeShot() {
    boolean wanted = triggerMillis > 0;
    triggerMillis = 0;
    return wanted;
  }

  /** For autopilots: the tap, if one is needed, that brings the stick nearer to a wanted tilt. */
  public Optional<Key> tapTowards(int wantedAcross) {
    return wantedAcross == across
        ? Optional.empty()
        : Optional.of(wantedAcross < across ? Key.LEFT : Key.RIGHT);
  }
}
