package cabinet.host;

import cabinet.accounts.AccountStore;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.accounts.SignInCodes;
import cabinet.api.Refusal;
import cabinet.host.Transport.Parting;
import java.util.List;
import java.util.Optional;

/** What a connection's player can do about who they are. A change of player ends the connection. */
public final class AccountActions {
  /** Something that a code would do, to be confirmed first if there is a question. */
  public record Offer(Optional<String> question, Runnable accept) {}

  private final Connection connection;
  private final Host host;
  private final AccountStore accounts;

  public AccountActions(Connection connection) {
    this.connection = connection;
    host = connection.host;
    accounts = host.accounts;
  }

  /** Gives a player a new personal code, and returns it. Their old one stops working. */
  public static String newPersonalCode(AccountStore accounts, long player) {
    String code = SignInCodes.personal();
    accounts.grant(player, SignInCodes.credentialOf(code));
    return code;
  }

  public String newPersonalCode() {
    requireCredential();
    return newPersonalCode(accounts, connection.player.id());
  }

  public String name() {
    return connection.player.name();
  }

  public void rename(String typed) {
    accounts.rename(
        connection.player.id(),
        Player.tidyName(typed).orElseThrow(() -> new Refusal("A name cannot be empty.")));
    accounts
        .find(connection.player.id())
        .ifPresent(renamed -> ownConnections().forEach(own -> own.player = renamed));
  }

  public boolean isOpen() {
    return connection.feed.open;
  }

  public void setOpen(boolean open) {
    host.kernelFor(connection.player).settings().openToSpectators(open);
    ownConnections().forEach(own -> own.feed.open = open);
  }

  public boolean hasPersonalCode() {
    return accounts.credentialsOf(connection.player.id()).contains(Credential.Kind.CODE);
  }

  public boolean isAGuests() {
    return connection.credential.isEmpty();
  }

  public boolean isInABrowser() {
    return connection
        .credential
        .filter(credential -> credential.kind() == Credential.Kind.TOKEN)
        .isPresent();
  }

  public String newLinkCode() {
    requireCredential();
    return host.codes.offerLink(connection.player.id());
  }

  /** What a typed code would do. A link joins two players' games; a personal code only signs in. */
  public Offer enterCode(String typed) {
    Credential credential = requireCredential();
    host.codes.countTry(connection.transport.address());
    Optional<Player> linker = host.codes.redeemLink(typed).flatMap(accounts::find);
    Player other =
        linker
            .or(() -> accounts.find(SignInCodes.credentialOf(typed)))
            .filter(player -> player.standing() == Player.Standing.MEMBER)
            .orElseThrow(() -> new Refusal("That code is wrong, used or too old."));
    if (other.id() == connection.player.id()) {
      throw new Refusal("That is your own code. Type it on your other device.");
    }
    if (linker.isPresent()) {
      return new Offer(
          Optional.of(
              "Join all of your games here to those of "
                  + other.name()
                  + "? Only do so if that is you."),
          () -> join(other));
    }
    boolean stranded = hasGames() && accounts.credentialsOf(connection.player.id()).size() == 1;
    return new Offer(
        Optional.of(
                "The games of "
                    + name()
                    + " have no personal code, so nobody could get back to them. Sign in as "
                    + other.name()
                    + " anyway?")
            .filter(_ -> stranded),
        () -> signIn(credential, other));
  }

  public void signOut() {
    Credential credential = requireCredential();
    accounts.revoke(credential);
    dismissAllWith(
        credential, Parting.REFUSED, "You have signed out. Your personal code brings you back.");
  }

  private void signIn(Credential credential, Player other) {
    accounts.grant(other.id(), credential);
    if (!hasGames() && accounts.credentialsOf(connection.player.id()).isEmpty()) {
      connection.loop.console().quit();
      accounts.delete(connection.player.id());
    }
    becomes(credential, other);
  }

  private void join(Player other) {
    String message = "This player is now linked to " + other.name() + ". Connect again to play.";
    Connection.dismissAll(
        ownConnections().stream().filter(own -> !own.equals(connection)).toList(), message);
    accounts.merge(connection.player.id(), other.id());
    becomes(requireCredential(), other);
  }

  private void becomes(Credential credential, Player other) {
    connection.transport.renewCredential();
    dismissAllWith(
        credential, Parting.COME_BACK, "You are now " + other.name() + ". Connect again to play.");
  }

  /** Other tabs of this browser go too, or signing out would leave them open. */
  private void dismissAllWith(Credential credential, Parting parting, String message) {
    ownConnections().stream()
        .filter(own -> own.credential.equals(Optional.of(credential)))
        .forEach(own -> own.dismiss(parting, message));
  }

  private boolean hasGames() {
    return accounts.storageOf(connection.player.id()) > 0
        || !host.kernelFor(connection.player).register().pupils().isEmpty();
  }

  private List<Connection> ownConnections() {
    return host.connectionsOf(connection.player.id());
  }

  private Credential requireCredential() {
    return connection.credential.orElseThrow();
  }
}
