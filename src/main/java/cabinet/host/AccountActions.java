package cabinet.host;

import cabinet.accounts.Accounts;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.host.Transport.Parting;
import java.util.List;
import java.util.Optional;

/** What a connection's player can do about who they are. A change of player ends the connection. */
public final class AccountActions {
  /** Something that a code would do, to be confirmed first if there is a question. */
  public record Offer(Optional<String> question, Runnable accept) {}

  private final Connection connection;
  private final Host host;
  private final Accounts accounts;

  public AccountActions(Connection connection) {
    this.connection = connection;
    host = connection.host;
    accounts = host.accounts();
  }

  public String newPersonalCode() {
    requireCredential();
    return Accounts.newPersonalCode(accounts.store(), connection.player.id());
  }

  public String name() {
    return connection.player.name();
  }

  public void rename(String typed) {
    Player renamed = accounts.rename(connection.player, typed);
    ownConnections().forEach(own -> own.player = renamed);
  }

  public boolean isOpen() {
    return connection.feed.open;
  }

  public void setOpen(boolean open) {
    host.kernelFor(connection.player).settings().openToSpectators(open);
    ownConnections().forEach(own -> own.feed.open = open);
  }

  public boolean hasPersonalCode() {
    return accounts.hasPersonalCode(connection.player.id());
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
    return accounts.newLinkCode(connection.player.id());
  }

  /** What a typed code would do. */
  public Offer enterCode(String typed) {
    Credential credential = requireCredential();
    Accounts.CodeOwner owner =
        accounts.ownerOf(typed, connection.player.id(), connection.transport.address());
    Player other = owner.player();
    if (owner.isLink()) {
      return new Offer(
          Optional.of(
              "Join all of your games here to those of "
                  + other.name()
                  + "? Only do so if that is you."),
          () -> join(other));
    }
    boolean stranded = accounts.wouldBeStranded(connection.player.id());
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
    accounts.store().revoke(credential);
    dismissAllWith(
        credential, Parting.REFUSED, "You have signed out. Your personal code brings you back.");
  }

  private void signIn(Credential credential, Player other) {
    accounts.signIn(credential, connection.player.id(), other.id());
    becomes(credential, other);
  }

  private void join(Player other) {
    String message = "This player is now linked to " + other.name() + ". Connect again to play.";
    Connection.dismissAll(
        ownConnections().stream().filter(own -> !own.equals(connection)).toList(), message);
    accounts.store().merge(connection.player.id(), other.id());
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

  private List<Connection> ownConnections() {
    return host.connectionsOf(connection.player.id());
  }

  private Credential requireCredential() {
    return connection.credential.orElseThrow();
  }
}
