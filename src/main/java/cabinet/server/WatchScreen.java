package cabinet.server;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.console.Console;
import cabinet.console.Cursor;
import cabinet.console.Help;
import cabinet.console.Screen;
import cabinet.console.Theme;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The games that their players have opened to spectators. */
final class WatchScreen implements Screen {
  private static final int ROWS = 19;
  private static final int REFRESH_MILLIS = 1000;

  private record Listing(Seat seat, Broadcast.Bill bill) {}

  private final Console console;
  private final Seat seat;
  private final Cursor cursor = new Cursor(ROWS, 0);
  private List<Listing> listings = List.of();
  private long refreshAt;

  WatchScreen(Console console, Seat seat) {
    this.console = console;
    this.seat = seat;
    wake();
  }

  @Override
  public long wakeAt() {
    return refreshAt;
  }

  @Override
  public void wake() {
    Optional<Seat> chosen = chosen();
    listings =
        seat.hall.seats().stream()
            .flatMap(other -> other.broadcast.bill().map(bill -> new Listing(other, bill)).stream())
            .sorted(Comparator.comparingLong(listing -> listing.seat().player.id()))
            .toList();
    cursor.resize(listings.size());
    chosen
        .map(listings.stream().map(Listing::seat).toList()::indexOf)
        .filter(row -> row >= 0)
        .ifPresent(cursor::moveTo);
    refreshAt = console.after(REFRESH_MILLIS);
  }

  @Override
  public void draw(Canvas canvas) {
    Hud.statusLine(canvas, ("WATCH  " + cursor.position()).strip(), Theme.ACCENT);
    Canvas list = canvas.area(2, 1, new Size(ROWS + 1, canvas.columns() - 2));
    list.text(
        0,
        1,
        listings.isEmpty()
            ? "Nobody is playing in the open. Open your own games under 'a' (account)."
            : "Playing now",
        Style.FAINT);
    for (int i = cursor.first(); i < cursor.end(); i++) {
      Listing listing = listings.get(i);
      Style style = i == cursor.row() ? Theme.HIGHLIGHT : Style.PLAIN;
      Canvas line = Theme.listRow(list, 1 + i - cursor.first(), i == cursor.row());
      line.text(0, 1, line.cut(listing.seat().player.name(), 28), style);
      line.text(0, 31, listing.bill().title(), style);
      line.textBefore(0, line.columns() - 1, Text.number(listing.bill().score()), style);
    }
    Hud.hints(
        canvas,
        Hud.item("Up, Down", "choose"),
        Hud.item("Enter", "watch"),
        Hud.item("Esc", "back"),
        Hud.item("F1", "help"));
  }

  @Override
  public void handle(Input input) {
    if (input.is(Key.ESCAPE) || input.is('q')) {
      console.back();
    } else if (input.is(Key.ENTER)) {
      chosen().ifPresent(other -> console.open(new SpectatorScreen(console, other, seat.look())));
    } else {
      cursor.handle(input);
    }
  }

  @Override
  public Help help() {
    return Help.of(
        "Watch",
        "These players have opened their games to spectators.",
        "Up, Down",
        "choose a player",
        "Enter",
        "watch",
        "Esc",
        "go back");
  }

  private Optional<Seat> chosen() {
    return listings.isEmpty() ? Optional.empty() : Optional.of(listings.get(cursor.row()).seat());
  }
}
