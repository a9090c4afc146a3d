package cabinet.host;

import cabinet.api.Outcome;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.api.Text;
import cabinet.engine.AttachedView;
import cabinet.engine.Machine;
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
  public record Bill(String game, String title, long score) {}

  /** The latest picture for each kind of screen that is watching, and how many of that kind are. */
  private final Map<Look, Frame> pictures = new ConcurrentHashMap<>();

  private final Map<Look, Integer> audience = new ConcurrentHashMap<>();
  private final Map<Look, AttachedView<?, ?>> views = new HashMap<>();
  private volatile @Nullable Bill bill;
  private volatile @Nullable String result;
  private volatile boolean playing;
  public volatile boolean open;

  /** Called on the player's thread, which alone may read the state. */
  public void show(Machine<?, ?> game) {
    playing = true;
    if (!open || game.installed().isPersonal()) {
      return;
    }
    Status status = game.status();
    if (status.merit() == Status.Merit.FOR_FUN) {
      return;
    }
    bill = new Bill(game.installed().id(), game.installed().title(), status.score());
    result =
        status.isOver()
            ? (status.outcome() == Outcome.WON ? "won" : "lost")
                + " with "
                + Text.number(status.score())
            : null;
    for (Look look : audience.keySet()) {
      AttachedView<?, ?> onlooker = views.computeIfAbsent(look, _ -> game.attachSpectator());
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

  /** How the last game that was shown ended, if it has. */
  public Optional<String> result() {
    return Optional.ofNullable(result).filter(_ -> open);
  }

  boolean hasAudience() {
    return !audience.isEmpty();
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
