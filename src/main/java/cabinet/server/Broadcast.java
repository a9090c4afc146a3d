package cabinet.server;

import cabinet.api.Size;
import cabinet.frame.Frame;
import cabinet.frame.Look;
import cabinet.kernel.Machine;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A seat's game as its spectators see it. They get pictures, and nothing of theirs comes back. */
final class Broadcast {
  /** What is on, for the list of games to watch. */
  record Bill(String title, long score) {}

  /** The latest picture for each kind of screen that is watching, and how many of that kind are. */
  private final Map<Look, Frame> pictures = new ConcurrentHashMap<>();

  private final Map<Look, Integer> audience = new ConcurrentHashMap<>();
  private volatile @Nullable Bill bill;
  private volatile boolean playing;
  volatile boolean open;

  /** Called on the player's thread, which alone may read the state. */
  void show(Machine<?, ?> game) {
    playing = true;
    if (!open || game.cartridge().isPersonal()) {
      return;
    }
    bill = new Bill(game.cartridge().title(), game.status().score());
    for (Look look : audience.keySet()) {
      Machine<?, ?> onlooker = game.onlooker();
      Frame frame =
          new Frame(look.pixels() ? onlooker.size().atMost(Look.WINDOW) : Size.STANDARD, look);
      onlooker.draw(frame.canvas());
      pictures.put(look, frame);
    }
  }

  void end() {
    playing = false;
    bill = null;
    pictures.clear();
  }

  boolean isPlaying() {
    return playing;
  }

  Optional<Bill> bill() {
    return Optional.ofNullable(bill).filter(_ -> open);
  }

  Optional<Frame> picture(Look look) {
    return bill().map(_ -> pictures.get(look));
  }

  void join(Look look) {
    audience.merge(look, 1, Integer::sum);
  }

  void leave(Look look) {
    audience.computeIfPresent(look, (_, count) -> count == 1 ? null : count - 1);
  }
}
