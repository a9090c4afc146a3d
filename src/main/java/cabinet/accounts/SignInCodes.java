package cabinet.accounts;

import static java.util.stream.Collectors.joining;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.host.RateLimiter;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * Codes that a child can type: a few short words and a number. A personal code has 42 bits and a
 * link code 34, which the limits on tries turn into decades of guessing.
 */
public final class SignInCodes {
  public static final Duration LINK_LIFE = Duration.ofMinutes(5);

  private static final List<String> WORDS =
      List.of(Text.resource(SignInCodes.class, "words.txt").strip().split("\\s+", -1));
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final Duration MINUTE = Duration.ofMinutes(1);
  private static final int TRIES_PER_ADDRESS = 60;
  private static final int TRIES_IN_ALL = 300;

  private record Offer(long player, long madeAt) {}

  private final LongSupplier clock;
  private final Map<String, Offer> links = new ConcurrentHashMap<>();
  private final Map<String, RateLimiter> triesByAddress = new ConcurrentHashMap<>();
  private final RateLimiter tries;

  public SignInCodes(LongSupplier clock) {
    this.clock = clock;
    tries = new RateLimiter(TRIES_IN_ALL, MINUTE, clock);
  }

  public static String personal() {
    return phrase(4);
  }

  /** A name for somebody who has not chosen one. */
  public static String nickname() {
    return Stream.of(word(), word())
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(joining(" "));
  }

  /** However its words are cased, spaced or hyphenated, a code is the same code. */
  public static Credential credentialOf(String typed) {
    return Credential.of(Credential.Kind.CODE, bare(typed));
  }

  /** A new link code for a player. It replaces their last. */
  public String offerLink(long player) {
    String code = phrase(3);
    links.values().removeIf(offer -> offer.player() == player);
    links.put(bare(code), new Offer(player, clock.getAsLong()));
    return code;
  }

  /** The player whose link code this is. It works once. */
  public Optional<Long> redeemLink(String typed) {
    return Optional.ofNullable(links.remove(bare(typed)))
        .filter(offer -> !isStale(offer))
        .map(Offer::player);
  }

  /** Counts one try at a code, or refuses it. */
  public void countTry(String address) {
    if (!triesByAddress
            .computeIfAbsent(address, _ -> new RateLimiter(TRIES_PER_ADDRESS, MINUTE, clock))
            .take(1)
        || !tries.take(1)) {
      throw new Refusal("Too many codes have been tried. Wait a minute.");
    }
  }

  public void forgetStale() {
    links.values().removeIf(this::isStale);
    triesByAddress.values().removeIf(RateLimiter::isFull);
  }

  private boolean isStale(Offer offer) {
    return clock.getAsLong() - offer.madeAt() > LINK_LIFE.toNanos();
  }

  private static String phrase(int words) {
    return Stream.generate(SignInCodes::word).limit(words).collect(joining(" "))
        + " "
        + RANDOM.nextInt(100, 1000);
  }

  private static String word() {
    return WORDS.get(RANDOM.nextInt(WORDS.size()));
  }

  private static String bare(String typed) {
    return Text.lower(typed).replaceAll("[^a-z0-9]", "");
  }
}
