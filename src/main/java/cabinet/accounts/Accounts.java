package cabinet.accounts;

import cabinet.api.Refusal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;

/**
 * The rules of who is who: joining, names, codes and signing in. It knows no screen or connection.
 *
 * @param hasGames whether a player has anything that would be missed
 */
public record Accounts(
    AccountStore store,
    LinkCodeStore linkCodes,
    RateLimitStore rateLimits,
    int newPlayersPerHour,
    LongPredicate hasGames) {
  public static final Duration LINK_LIFE = Duration.ofMinutes(5);

  private static final Duration MINUTE = Duration.ofMinutes(1);
  private static final int TRIES_PER_ADDRESS = 60;
  private static final int TRIES_IN_ALL = 300;

  /**
   * A device's move from one player to another.
   *
   * @param from who is there now, and what proves it
   * @param bringsGames whether that player is the same person, whose games are to be joined for
   *     good
   */
  public record Handover(
      Optional<Player> from, Optional<Credential> leaving, SignIn arriving, boolean bringsGames) {}

  /** The refusal of a new player. They may still be somebody who has a code. */
  public static final class NoRoom extends Refusal {
    private NoRoom(String message) {
      super(message);
    }
  }

  /** Gives a player a new personal code, and returns it. Their old one stops working. */
  public static String newPersonalCode(AccountStore store, long player) {
    String code = SignInCodes.personal();
    store.grant(player, SignInCodes.credentialOf(code));
    return code;
  }

  /** The player whom a credential proves, new if it is; with no credential, a guest. */
  public Player identify(Optional<Credential> credential, String wantedName) {
    Optional<Player> known = credential.flatMap(store::find);
    if (known.isPresent() && known.get().standing() == Player.Standing.BANNED) {
      throw new Refusal("The host has banned this player.");
    }
    if (known.isEmpty()
        && credential.isPresent()
        && !rateLimits.take("new players", newPlayersPerHour, Duration.ofHours(1))) {
      throw new NoRoom(
          newPlayersPerHour == 0
              ? "This arcade takes no new players. If you have played here, sign in with your code."
              : "Too many new players have joined in the last hour. Try again later, or sign in with your code.");
    }
    return known.orElseGet(
        () -> store.add(Player.tidyName(wantedName).orElseGet(SignInCodes::nickname), credential));
  }

  /** Returns the player under their new name. */
  public Player rename(Player player, String typed) {
    String name = Player.tidyName(typed).orElseThrow(() -> new Refusal("A name cannot be empty."));
    store.rename(player.id(), name);
    return new Player(player.id(), name, player.standing(), player.lastSeen());
  }

  public boolean hasPersonalCode(long player) {
    return store.signInsOf(player).stream()
        .anyMatch(signIn -> signIn.credential().kind() == Credential.Kind.CODE);
  }

  /** A new link code for a player. It replaces their last. */
  public String newLinkCode(long player) {
    String code = SignInCodes.link();
    linkCodes.offer(SignInCodes.credentialOf(code), player, LINK_LIFE);
    return code;
  }

  /**
   * Whose link code or personal code has been typed at an address. That spends nothing. Only wrong
   * tries are rationed, so that a whole school can sign in at once.
   */
  public Player ownerOf(String typed, Optional<Player> typist, String address) {
    String here = "codes from " + address;
    if (!rateLimits.take(here, TRIES_PER_ADDRESS, MINUTE)
        || !rateLimits.take("codes", TRIES_IN_ALL, MINUTE)) {
      throw new Refusal("Too many codes have been tried. Wait a minute.");
    }
    Credential code = SignInCodes.credentialOf(typed);
    Player owner =
        linkCodes
            .find(code)
            .flatMap(store::find)
            .or(() -> store.find(code))
            .filter(player -> player.standing() == Player.Standing.MEMBER)
            .orElseThrow(() -> new Refusal("That code is wrong, used or too old."));
    List.of(here, "codes").forEach(rateLimits::refund);
    if (typist.filter(player -> player.id() == owner.id()).isPresent()) {
      throw new Refusal("That is your own code. Type it on your other device.");
    }
    return owner;
  }

  /** Whether a player has games, and only one way of getting to them. */
  public boolean wouldBeStranded(long player) {
    return hasGames.test(player) && store.signInsOf(player).size() == 1;
  }

  /** Signs a device in by a code. A player who is left with nothing at all is erased. */
  public Player signIn(String typed, String address, Handover move) {
    Player owner = ownerOf(typed, move.from(), address);
    Credential code = SignInCodes.credentialOf(typed);
    if (linkCodes.redeem(code).isEmpty() && store.find(code).isEmpty()) {
      throw new Refusal("That code is wrong, used or too old.");
    }
    Optional<Player> member =
        move.from().filter(player -> player.standing() == Player.Standing.MEMBER);
    member
        .filter(_ -> move.bringsGames())
        .ifPresent(player -> store.merge(player.id(), owner.id()));
    store.grant(owner.id(), move.arriving());
    move.leaving()
        .filter(old -> !old.equals(move.arriving().credential()))
        .ifPresent(store::revoke);
    member
        .filter(player ->
            !move.bringsGames()
                && !hasGames.test(player.id())
                && store.signInsOf(player.id()).isEmpty())
        .ifPresent(player -> store.delete(player.id()));
    return owner;
  }

  /** Clears away guests, whom a crash may have left behind, apart from those who are present. */
  public void forgetGuests(LongPredicate isPresent) {
    store.players().stream()
        .filter(
            player -> player.standing() == Player.Standing.GUEST && !isPresent.test(player.id()))
        .forEach(guest -> store.delete(guest.id()));
  }
}
