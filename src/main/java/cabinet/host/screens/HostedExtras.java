package cabinet.host.screens;

import cabinet.console.screens.ConsoleExtras;
import cabinet.host.AccountActions;
import cabinet.host.Connection;
import cabinet.kernel.Session;
import java.util.List;
import java.util.Optional;

/** What hosting adds to one connection's console: other people to watch, and an account. */
public final class HostedExtras implements ConsoleExtras {
  private final Connection connection;

  public HostedExtras(Connection connection) {
    this.connection = connection;
    connection.feed.open =
        connection.host.kernelFor(connection.player).settings().isOpenToSpectators();
  }

  @Override
  public List<Shortcut> shortcuts() {
    return List.of(
        new Shortcut(
            'w',
            "watch",
            "watch the others play",
            navigator -> new WatchScreen(navigator.console(), connection)),
        new Shortcut(
            'a',
            "account",
            "your name, spectators, and other devices",
            navigator -> new AccountScreen(navigator, new AccountActions(connection))));
  }

  @Override
  public Optional<String> playerName() {
    return Optional.of(connection.player.name());
  }

  @Override
  public void show(Session<?, ?> game) {
    connection.feed.show(game);
  }

  @Override
  public void hide() {
    connection.feed.end();
  }
}
