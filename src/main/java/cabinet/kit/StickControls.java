package cabinet.kit;

import cabinet.api.Action;
import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.api.Pace;
import cabinet.api.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Turns a shooter's actions into commands for its {@link Stick}. None needs a held key: a tap sets
 * the ship gliding. Where releases are reported, the ship moves just while a key is down.
 */
public final class StickControls {
  public static final Action FIRE = Action.of("fire", "fire", Key.SPACE).held("fire");

  /** Ends a glide. It has no hint where releases are reported, since nothing glides there. */
  public static final Action STOP = Action.of("stop", "", Key.of('x')).held("stop");

  /** A press that is shorter than this fires only once. */
  private static final int REPEAT_MILLIS = 180;

  private final Pace pace;
  private int firingMillis;

  /** Whether a tap may have left the ship gliding, or be about to at the coming tick. */
  private boolean tapped;

  public StickControls(Pace pace) {
    this.pace = pace;
  }

  public static Action move(Direction way) {
    return Action.toward(way, "move").held("glide");
  }

  /** For {@link View#act}. */
  public Stick.Command act(Action action) {
    if (action.equals(FIRE)) {
      return new Stick.Fire();
    }
    tapped = action.direction().isPresent();
    return tapped ? new Stick.Tap(action.direction().orElseThrow()) : new Stick.Centre();
  }

  /**
   * For {@link View#hold}. It asks for nothing that the rules would refuse, so that a key that is
   * held does not add to the recording at every tick.
   *
   * @param isOpen whether the ship has room to move that way
   * @param gunReady whether a shot would be fired in the coming tick
   */
  public List<Stick.Command> hold(
      Stick stick, List<Action> held, Predicate<Direction> isOpen, boolean gunReady) {
    List<Stick.Command> commands = new ArrayList<>();
    for (Direction way : Direction.ALL) {
      boolean wanted = isLatestOnItsAxis(way, held) && isOpen.test(way);
      boolean tilted = stick.across() * way.columns() + stick.down() * way.rows() > 0;
      if (wanted && !tilted) {
        commands.add(new Stick.Hold(way));
      } else if (tilted && !wanted) {
        commands.add(new Stick.LetGo(way));
      }
    }
    boolean firing = held.contains(FIRE);
    if (firing && (firingMillis == 0 || (firingMillis == REPEAT_MILLIS && gunReady))) {
      commands.add(new Stick.Fire());
    }
    firingMillis = firing ? Math.min(REPEAT_MILLIS, firingMillis + pace.millis()) : 0;
    return commands;
  }

  /** For {@link View#letGo}: the state does not show a tap that is still waiting for its tick. */
  public Optional<Stick.Command> letGo() {
    boolean gliding = tapped;
    tapped = false;
    return gliding ? Optional.of(new Stick.Centre()) : Optional.empty();
  }

  private static boolean isLatestOnItsAxis(Direction way, List<Action> held) {
    boolean latest = false;
    for (Action action : held) {
      Direction its = action.direction().orElse(null);
      latest = its == way || (latest && !action.equals(STOP) && its != way.reverse());
    }
    return latest;
  }
}
