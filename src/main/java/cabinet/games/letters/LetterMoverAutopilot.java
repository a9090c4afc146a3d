package cabinet.games.letters;

import cabinet.api.Autopilot;
import cabinet.api.Key;
import java.util.Optional;

/** Letter Mover's autopilot: it types as it flies, and brakes in good time. */
final class LetterMoverAutopilot implements Autopilot<LetterMoverState> {
  /** It presses a key every so many ticks, which is a quick typist's pace. */
  private static final int TICKS_PER_KEY = 3;

  private int rest;

  @Override
  public Optional<Key> press(LetterMoverState state) {
    if (!(state instanceof Delivery delivery) || delivery.intermission.isOn() || --rest > 0) {
      return Optional.empty();
    }
    Optional<Key> key = choose(delivery);
    rest = key.isPresent() ? TICKS_PER_KEY : 0;
    return key;
  }

  private static Optional<Key> choose(Delivery delivery) {
    Flight ship = delivery.ship;
    Flight target = new Flight(delivery.dock.row(), delivery.dock.column() + Delivery.SLACK / 2);
    int down = speedFor(target.y - ship.y, Flight.HEIGHT, Flight.ROW / 2 - 1);
    int across = speedFor(target.x - ship.x, Flight.WIDTH, Flight.COLUMN);
    if (down != ship.down && (Math.abs(down) < Math.abs(ship.down) || across == ship.across)) {
      return Optional.of(down < ship.down ? Key.UP : Key.DOWN);
    }
    if (across != ship.across) {
      return Optional.of(across < ship.across ? Key.LEFT : Key.RIGHT);
    }
    if (!delivery.word.startsWith(delivery.typed)) {
      return Optional.of(Key.BACKSPACE);
    }
    return delivery.typed.equals(delivery.word)
        ? Optional.empty()
        : Optional.of(new Key(delivery.word.charAt(delivery.typed.length())));
  }

  /** The speed from which a gap, taken the short way round, can still be closed gently. */
  private static int speedFor(int gap, int round, int nearEnough) {
    int shortWay = Math.floorMod(gap + round / 2, round) - round / 2;
    return Math.abs(shortWay) <= nearEnough
        ? 0
        : Integer.signum(shortWay) * Math.min(3, 1 + Math.abs(shortWay) / 18);
  }
}
