package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.host.Connection;
import cabinet.kernel.Ticker;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.Optional;

/** Somebody else's game. It holds only their pictures, so no key here can reach it. */
final class SpectatorScreen implements Screen {
  private static final int FRAME_MILLIS = 25;
  private static final int WAITING_MILLIS = 200;

  private final Console console;
  private final Connection watched;
  private final Look look;
  private final Ticker ticker;
  private Optional<Frame> picture = Optional.empty();

  SpectatorScreen(Console console, Connection watched, Look look) {
    this.console = console;
    this.watched = watched;
    this.look = look;
    ticker = new Ticker(console::now);
    watched.feed.join(look);
    // A game that is standing still would otherwise draw no first picture for us.
    watched.post(_ -> {});
  }

  @Override
  public long wakeAt() {
    return ticker.due();
  }

  @Override
  public void wake() {
    picture = watched.feed.picture(look);
    ticker.beat(watched.feed.bill().isPresent() ? FRAME_MILLIS : WAITING_MILLIS);
    if (!watched.host.connections().contains(watched)) {
      console.back();
      console.tell(watched.player.name() + " has left.");
    }
  }

  @Override
  public void draw(Canvas canvas) {
    picture.ifPresentOrElse(
        frame -> frame.paintOn(canvas),
        () -> canvas.centred(11, "Waiting for their next game…", Style.FAINT));
    keys().drawHints(canvas, Hud.item("WATCHING", watched.player.name()));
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
}
