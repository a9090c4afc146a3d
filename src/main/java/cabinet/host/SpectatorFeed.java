package cabinet.host;

import cabinet.api.Size;
import cabinet.engine.AttachedView;
import cabinet.engine.Machine;
import cabinet.kernel.Session;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A connection's game as its spectators see it. They get pictures, and nothing of theirs comes
 * back.
 */
public final class SpectatorFeed {
  /** What is on, for the list of games to watch. */
  public record Bill(String title, long score) {}

  /** The latest picture for each kind of screen that is watching, and how many of that kind are. */
  private final Map<Look, Frame> pictures = new ConcurrentHashMap<>();

  private final Map<Look, Integer> audience = new ConcurrentHashMap<>();
  private final Map<Look, AttachedView<?, ?>> views = new HashMap<>();
  private volatile @Nullable Bill bill;
  private volatile boolean playing;
  public volatile boolean open;

  /** Called on the player's thread, which alone may read the state. */
  public void show(Session<?, ?> session) {
    playing = true;
    Machine<?, ?> game = session.run().machine();
    if (!open || game.installed().isPersonal()) {
      return;
    }
    bill = new Bill(game.installed().title(), game.status().score());
    for (Look look : audience.keySet()) {
      AttachedView<?, ?> onlooker = views.computeIfAbsent(look, _ -> session.watch());
      Frame frame =
          new Frame(look.pixels() ? onlooker.size().atMost(Look.WINDOW) : Size.STANDARD, look);
      onlooker.draw(frame.canvas());
      pictures.put(look, frame);
    }
  }

  public void end() {
    playing = false;
    bill = null;
    pictures.clear();
    views.values().forEach(AttachedView::detach);
    views.clear();
  }

  boolean isPlaying() {
    return playing;
  }

  public Optional<Bill> bill() {
    return Optional.ofNullable(bill).filter(_ -> open);
  }

  public Optional<Frame> picture(Look look) {
    return bill().map(_ -> pictures.get(look));
  }

  public void join(Look look) {
    audience.merge(look, 1, Integer::sum);
  }

  public void leave(Look look) {
    audience.computeIfPresent(look, (_, count) -> count == 1 ? null : count - 1);
  }
}
