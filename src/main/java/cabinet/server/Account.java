package cabinet.server;

import cabinet.api.Refusal;
import cabinet.kernel.Credential;
import cabinet.kernel.Player;
import cabinet.kernel.Roster;
import cabinet.server.Link.Parting;
import java.util.List;
import java.util.Optional;

/** What a seat's player can do about who they are. A change of player ends the connection. */
public final class Account {
  /** Something that a code would do, to be confirmed first if there is a question. */
  record Offer(Optional<String> question, Runnable accept) {}

  private final Seat seat;
  private final Hall hall;
  private final Roster roster;

  Account(Seat seat) {
    this.seat = seat;
    hall = seat.hall;
    roster = hall.roster;
  }

  /** Gives a player a new personal code, and returns it. Their old one stops working. */
  public static String newPersonalCode(Roster roster, long player) {
    String code = Codes.personal();
    roster.grant(player, Codes.credentialOf(code));
    return code;
  }

  String newPersonalCode() {
    requireCredential();
    return newPersonalCode(roster, seat.player.id());
  }

  String name() {
    return seat.player.name();
  }

  void rename(String typed) {
    roster.rename(
        seat.player.id(),
        Player.tidyName(typed).orElseThrow(() -> new Refusal("A name cannot be empty.")));
    roster
        .find(seat.player.id())
        .ifPresent(renamed -> ownSeats().forEach(own -> own.player = renamed));
  }

  boolean isOpen() {
    return seat.broadcast.open;
  }

  void setOpen(boolean open) {
    hall.kernelFor(seat.player).settings().openToSpectators(open);
    ownSeats().forEach(own -> own.broadcast.open = open);
  }

  boolean hasPersonalCode() {
    return roster.credentialsOf(seat.player.id()).contains(Credential.Kind.CODE);
  }

  boolean isAGuests() {
    return seat.credential.isEmpty();
  }

  boolean isInABrowser() {
    return seat.credential
        .filter(credential -> credential.kind() == Credential.Kind.TOKEN)
        .isPresent();
  }

  String newLinkCode() {
    requireCredential();
    return hall.codes.offerLink(seat.player.id());
  }

  /** What a typed code would do. A link joins two players' games; a personal code only signs in. */
  Offer enterCode(String typed) {
    Credential credential = requireCredential();
    hall.codes.countTry(seat.link.address());
    Optional<Player> linker = hall.codes.redeemLink(typed).flatMap(roster::find);
    Player other =
        linker
            .or(() -> roster.find(Codes.credentialOf(typed)))
            .filter(player -> player.standing() == Player.Standing.MEMBER)
            .orElseThrow(() -> new Refusal("That code is wrong, used or too old."));
    if (other.id() == seat.player.id()) {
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
    boolean stranded = hasGames() && roster.credentialsOf(seat.player.id()).size() == 1;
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

  void signOut() {
    Credential credential = requireCredential();
    roster.revoke(credential);
    dismissAllWith(
        credential, Parting.REFUSED, "You have signed out. Your personal code brings you back.");
  }

  private void signIn(Credential credential, Player other) {
    roster.grant(other.id(), credential);
    if (!hasGames() && roster.credentialsOf(seat.player.id()).isEmpty()) {
      seat.loop.console().quit();
      roster.delete(seat.player.id());
    }
    becomes(credential, other);
  }

  private void join(Player other) {
    String message = "This player is now linked to " + other.name() + ". Connect again to play.";
    Seat.dismissAll(ownSeats().stream().filter(own -> !own.equals(seat)).toList(), message);
    roster.merge(seat.player.id(), other.id());
    becomes(requireCredential(), other);
  }

  private void becomes(Credential credential, Player other) {
    seat.link.renewCredential();
    dismissAllWith(
        credential, Parting.COME_BACK, "You are now " + other.name() + ". Connect again to play.");
  }

  /** Other tabs of this browser go too, or signing out would leave them open. */
  private void dismissAllWith(Credential credential, Parting parting, String message) {
    ownSeats().stream()
        .filter(own -> own.credential.equals(Optional.of(credential)))
        .forEach(own -> own.dismiss(parting, message));
  }

  private boolean hasGames() {
    return roster.storageOf(seat.player.id()) > 0
        || !hall.kernelFor(seat.player).register().pupils().isEmpty();
  }

  private List<Seat> ownSeats() {
    return hall.seatsOf(seat.player.id());
  }

  private Credential requireCredential() {
    return seat.credential.orElseThrow();
  }
}
