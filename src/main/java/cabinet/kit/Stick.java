package cabinet.kit;

import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.api.Pace;
import cabinet.api.Stored;
import java.util.List;
import java.util.Optional;

/** A shooter's joystick and trigger, as the rules see them. {@link StickControls} works them. */
public final class Stick {
  /** A shot that cannot be fired yet is remembered for this long. */
  private static final int TRIGGER_MILLIS = 250;

  /** A tap moves the stick one notch, so that one the other way stops a glide. */
  public sealed interface Command {}

  @Stored("tap")
  record Tap(Direction way) implements Command {}

  @Stored("hold")
  record Hold(Direction way) implements Command {}

  @Stored("let-go")
  record LetGo(Direction way) implements Command {}

  @Stored("centre")
  record Centre() implements Command {}

  @Stored("fire")
  record Fire() implements Command {}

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

  /** Takes one tick's commands. */
  public void apply(List<Command> commands, Pace pace) {
    triggerMillis = Math.max(0, triggerMillis - pace.millis());
    for (Command command : commands) {
      switch (command) {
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

  /** Whether a shot is wanted. Ask only when one can be fired: it releases the trigger. */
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
