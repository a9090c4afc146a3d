package cabinet.accounts;

import cabinet.api.Refusal;
import java.time.Duration;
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
   * Whose code has been typed. A link code joins two players' games; a personal one only signs in.
   */
  public record CodeOwner(Player player, boolean isLink) {}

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
      throw new Refusal("Too many new players have joined in the last hour. Try again later.");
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
    return store.credentialsOf(player).contains(Credential.Kind.CODE);
  }

  /** A new link code for a player. It replaces their last. */
  public String newLinkCode(long player) {
    String code = SignInCodes.link();
    linkCodes.offer(SignInCodes.credentialOf(code), player, LINK_LIFE);
    return code;
  }

  /** Looks up a code that a player has typed at an address, where tries are rationed. */
  public CodeOwner ownerOf(String typed, long typist, String address) {
    if (!rateLimits.take("codes from " + address, TRIES_PER_ADDRESS, MINUTE)
        || !rateLimits.take("codes", TRIES_IN_ALL, MINUTE)) {
      throw new Refusal("Too many codes have been tried. Wait a minute.");
    }
    Credential code = SignInCodes.credentialOf(typed);
    Optional<Player> linker = linkCodes.redeem(code).flatMap(store::find);
    Player owner =
        linker
            .or(() -> store.find(code))
            .filter(player -> player.standing() == Player.Standing.MEMBER)
            .orElseThrow(() -> new Refusal("That code is wrong, used or too old."));
    if (owner.id() == typist) {
      throw new Refusal("That is your own code. Type it on your other device.");
    }
    return new CodeOwner(owner, linker.isPresent());
  }

  /** Whether a player has games, and only one way of getting to them. */
  public boolean wouldBeStranded(long player) {
    return hasGames.test(player) && store.credentialsOf(player).size() == 1;
  }

  /**
   * Makes a credential prove another player. One who is then left with nothing at all is erased.
   */
  public void signIn(Credential credential, long from, long to) {
    store.grant(to, credential);
    if (!hasGames.test(from) && store.credentialsOf(from).isEmpty()) {
      store.delete(from);
    }
  }

  /** Clears away guests, whom a crash may have left behind, apart from those who are present. */
  public void forgetGuests(LongPredicate isPresent) {
    store.players().stream()
        .filter(
            player -> player.standing() == Player.Standing.GUEST && !isPresent.test(player.id()))
        .forEach(guest -> store.delete(guest.id()));
  }
}
