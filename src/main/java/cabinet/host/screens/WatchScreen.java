package cabinet.host.screens;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.ListCursor;
import cabinet.console.widgets.Theme;
import cabinet.host.Client;
import cabinet.host.Connection;
import cabinet.host.SpectatorFeed;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The games that their players have opened to spectators. */
final class WatchScreen implements Screen {
  private static final int ROWS = 19;
  private static final int REFRESH_MILLIS = 1000;

  private record Listing(Client client, SpectatorFeed.Bill bill) {}

  private final Console console;
  private final Connection client;
  private final ListCursor cursor = new ListCursor(ROWS, 0);
  private List<Listing> listings = List.of();
  private long refreshAt;

  WatchScreen(Console console, Connection client) {
    this.console = console;
    this.client = client;
    wake();
  }

  @Override
  public long wakeAt() {
    return refreshAt;
  }

  @Override
  public void wake() {
    Optional<Client> chosen = chosen();
    listings =
        client.host.clients().stream()
            .flatMap(other -> other.feed.bill().map(bill -> new Listing(other, bill)).stream())
            .sorted(Comparator.comparingLong(listing -> listing.client().player.id()))
            .toList();
    cursor.resize(listings.size());
    chosen
        .map(listings.stream().map(Listing::client).toList()::indexOf)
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
      line.text(0, 1, line.cut(listing.client().player.name(), 28), style);
      line.text(0, 31, listing.bill().title(), style);
      line.textBefore(0, line.columns() - 1, Text.number(listing.bill().score()), style);
    }
    keys().drawHints(canvas);
  }

  @Override
  public KeyMap keys() {
    return cursor
        .keys("choose", "choose a player")
        .on(
            ScreenActions.WATCH,
            () ->
                chosen()
                    .ifPresent(
                        other -> console.open(new SpectatorScreen(console, other, client.look()))))
        .on(ScreenActions.BACK, console::back);
  }

  @Override
  public Help help() {
    return new Help("Watch", "These players have opened their games to spectators.");
  }

  private Optional<Client> chosen() {
    return listings.isEmpty() ? Optional.empty() : Optional.of(listings.get(cursor.row()).client());
  }
}
