package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.Theme;
import cabinet.host.Client;
import cabinet.kernel.Ticker;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.List;
import java.util.Optional;

/**
 * Somebody else's games, one after another. It holds only pictures, so no key here can reach them.
 */
public final class SpectatorScreen implements Screen {
  private static final int FRAME_MILLIS = 25;
  private static final int WAITING_MILLIS = 200;

  private final Console console;
  private final Look look;
  private final Ticker ticker;
  private Client watched;
  private Optional<Frame> picture = Optional.empty();
  private boolean present = true;

  public SpectatorScreen(Console console, Client watched, Look look) {
    this.console = console;
    this.watched = watched;
    this.look = look;
    ticker = new Ticker(console::now);
    join(watched);
  }

  @Override
  public long wakeAt() {
    return ticker.due();
  }

  @Override
  public void wake() {
    boolean on = watched.feed.bill().isPresent();
    if (!on) {
      // A page comes back as a new client for each game.
      List<Client> theirs = watched.host.clientsOf(watched.player.id());
      present = !theirs.isEmpty();
      theirs.stream()
          .filter(client -> client.feed.bill().isPresent())
          .findFirst()
          .ifPresent(next -> {
            close();
            join(next);
          });
    }
    picture =
        watched.feed.picture(look).or(() -> picture.filter(_ -> watched.feed.result().isPresent()));
    ticker.beat(on ? FRAME_MILLIS : WAITING_MILLIS);
  }

  @Override
  public void draw(Canvas canvas) {
    picture.ifPresent(frame -> frame.paintOn(canvas));
    news().ifPresent(text -> Hud.banner(canvas, 9, Theme.ACCENT, text));
    keys().drawHints(canvas, Hud.item("WATCHING", watched.player.name()));
  }

  private Optional<String> news() {
    String name = watched.player.name();
    if (!watched.feed.open) {
      return Optional.of(name + " has closed their games to spectators.");
    }
    return watched
        .feed
        .result()
        .map(result -> name + " " + result + ".")
        .or(() ->
            Optional.of(present ? "Waiting for their next game…" : name + " has left.")
                .filter(_ -> picture.isEmpty()));
  }

  @Override
  public KeyMap keys() {
    return new KeyMap().on(ScreenActions.BACK, console::back);
  }

  @Override
  public Help help() {
    return new Help(
        "Watching",
        "You are watching " + watched.player.name() + ". Your keys do not reach their game.");
  }

  @Override
  public Size size() {
    return picture.map(Frame::size).orElse(Size.STANDARD);
  }

  @Override
  public void close() {
    watched.feed.leave(look);
  }

  private void join(Client client) {
    watched = client;
    client.feed.join(look);
    client.nudge();
  }
}
