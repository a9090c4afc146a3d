package cabinet.host;

import cabinet.accounts.Accounts;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.accounts.SignIn;
import java.util.Optional;

/** What a console's player can do about who they are. A change of player ends the connection. */
public record AccountActions(Connection connection) {
  public Player player() {
    return connection.player;
  }

  /** Whether there is a key to sign in, which a guest with no key lacks. */
  public boolean hasKey() {
    return connection.credential.isPresent();
  }

  public boolean isMember() {
    return player().standing() == Player.Standing.MEMBER;
  }

  public void rename(String typed) {
    connection.host.update(accounts().rename(player(), typed));
  }

  public boolean isOpen() {
    return connection.feed.open;
  }

  public void setOpen(boolean open) {
    connection.host.openToSpectators(player(), open);
  }

  public boolean hasPersonalCode() {
    return accounts().hasPersonalCode(player().id());
  }

  public String newPersonalCode() {
    return Accounts.newPersonalCode(accounts().store(), player().id());
  }

  public String newLinkCode() {
    return accounts().newLinkCode(player().id());
  }

  public Player ownerOf(String code) {
    return accounts().ownerOf(code, Optional.of(player()), connection.address());
  }

  public boolean hasGames() {
    return isMember() && accounts().hasGames().test(player().id());
  }

  public boolean wouldBeStranded() {
    return isMember() && accounts().wouldBeStranded(player().id());
  }

  public void signIn(String code, boolean bringsGames) {
    Credential key = connection.credential.orElseThrow();
    Player owner =
        connection.host.signIn(
            code,
            connection.address(),
            new Accounts.Handover(
                Optional.of(player()),
                Optional.of(key),
                SignIn.lasting(key, connection.via()),
                bringsGames),
            Optional.of(connection));
    connection.dismiss(
        Transport.Parting.COME_BACK, "You are now " + owner.name() + ". Connect again to play.");
  }

  private Accounts accounts() {
    return connection.host.accounts();
  }
}
