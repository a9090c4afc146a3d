package cabinet.accounts;

import static java.util.stream.Collectors.joining;

import cabinet.api.Text;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Stream;

/**
 * Codes that a child can type: a few short words and a number. A personal code has 42 bits and a
 * link code 34, which the limits on tries turn into decades of guessing.
 */
final class SignInCodes {
  private static final List<String> WORDS =
      List.of(Text.resource(SignInCodes.class, "words.txt").strip().split("\\s+", -1));
  private static final SecureRandom RANDOM = new SecureRandom();

  private SignInCodes() {}

  static String personal() {
    return phrase(4);
  }

  static String link() {
    return phrase(3);
  }

  /** A name for somebody who has not chosen one. */
  static String nickname() {
    return Stream.of(word(), word())
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(joining(" "));
  }

  /** However its words are cased, spaced or hyphenated, a code is the same code. */
  static Credential credentialOf(String typed) {
    return Credential.of(Credential.Kind.CODE, Text.lower(typed).replaceAll("[^a-z0-9]", ""));
  }

  private static String phrase(int words) {
    return Stream.generate(SignInCodes::word).limit(words).collect(joining(" "))
        + " "
        + RANDOM.nextInt(100, 1000);
  }

  private static String word() {
    return WORDS.get(RANDOM.nextInt(WORDS.size()));
  }
}
