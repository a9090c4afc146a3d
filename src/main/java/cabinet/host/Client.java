package cabinet.host;

import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.kernel.Kernel;
import cabinet.kernel.saving.StoreFailure;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A player's live presence on the host: a console, or a game that their page is playing. */
public abstract class Client {
  private static final int SAVING_SECONDS = 8;

  public final Host host;
  public final SpectatorFeed feed = new SpectatorFeed();
  public volatile Player player;
  final Optional<Credential> credential;
  final CompletableFuture<Client> gone = new CompletableFuture<>();

  protected Client(Host host, Player player, Optional<Credential> credential) {
    this.host = host;
    this.player = player;
    this.credential = credential;
  }

  /** {@code ssh} or {@code web}. */
  public abstract String via();

  public abstract String address();

  /** Saves, and ends the connection. The first reason given is the one that counts. */
  public abstract void dismiss(Transport.Parting parting, String message);

  /** Somebody has begun to watch, and needs a picture. */
  public abstract void nudge();

  /** Holds it to the limits that go by time. Called about once a second, from another thread. */
  abstract void inspect();

  /** Dismisses clients, and waits a few seconds at most. Says whether all of them have left. */
  static boolean dismissAll(
      Collection<? extends Client> clients, Transport.Parting parting, String message) {
    CompletableFuture<?>[] leaving =
        clients.stream()
            .map(client -> {
              client.dismiss(parting, message);
              return client.gone;
            })
            .toArray(CompletableFuture<?>[]::new);
    CompletableFuture.allOf(leaving)
        .completeOnTimeout(null, SAVING_SECONDS, TimeUnit.SECONDS)
        .join();
    return Stream.of(leaving).allMatch(CompletableFuture::isDone);
  }

  /** Leaves the host, and returns the last words with the truth about the player's games. */
  String leave(Kernel kernel, String reason) {
    String words = (reason + " " + fateOfGames(kernel)).strip();
    feed.end();
    host.remove(this, words);
    gone.complete(this);
    return words;
  }

  private String fateOfGames(Kernel kernel) {
    if (player.standing() == Player.Standing.GUEST) {
      return "A guest's games are not kept.";
    }
    if (!kernel.flush()) {
      return "Your latest play could not be saved.";
    }
    try {
      return host.accounts().store().find(player.id()).isPresent() ? "Your games are saved." : "";
    } catch (StoreFailure unreadable) {
      return "";
    }
  }
}
