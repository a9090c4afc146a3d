package cabinet.host.screens;

import cabinet.console.screens.ConsoleExtras;
import cabinet.engine.Machine;
import cabinet.host.AccountActions;
import cabinet.host.Connection;
import java.util.List;
import java.util.Optional;

/** What hosting adds to one connection's console: other people to watch, and an account. */
public final class HostedExtras implements ConsoleExtras {
  private final Connection connection;

  public HostedExtras(Connection connection) {
    this.connection = connection;
  }

  @Override
  public List<Shortcut> shortcuts() {
    Shortcut watch =
        new Shortcut(
            'w',
            "watch",
            "watch the others play",
            navigator -> new WatchScreen(navigator.console(), connection));
    Shortcut account =
        new Shortcut(
            'a',
            "account",
            "your name, spectators, and other devices",
            navigator -> new AccountScreen(navigator, new AccountActions(connection)));
    // A browser has a page for its account, which can also change its cookie.
    return connection.device().hasControlKeys() ? List.of(watch, account) : List.of(watch);
  }

  @Override
  public Optional<String> playerName() {
    return Optional.of(connection.player.name());
  }

  @Override
  public void show(Machine<?, ?> game) {
    connection.feed.show(game);
  }

  @Override
  public void hide() {
    connection.feed.end();
  }
}
