package cabinet.accounts;

import cabinet.api.Text;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;

/** Somebody who owns runs. The name is only for show: it proves nothing, and need not be unique. */
public record Player(long id, String name, Standing standing, Instant lastSeen) {
  public static final int LONGEST_NAME = 20;

  /** A letter, number, symbol or sign, other than the few that are drawn as nothing. */
  private static final Pattern VISIBLE =
      Pattern.compile("[\\p{L}\\p{N}\\p{S}\\p{P}&&[^?\\u115f\\u1160\\u2800\\u3164\\uffa0]]");

  /** A guest's games are unranked, and go when the guest does. */
  public enum Standing {
    MEMBER,
    GUEST,
    BANNED
  }

  /** A typed name made fit to show, or nothing if nothing is left of it. */
  public static Optional<String> tidyName(String typed) {
    String name = Text.printable(typed).strip().replaceAll("\\s+", " ");
    int end =
        name.offsetByCodePoints(0, Math.min(LONGEST_NAME, name.codePointCount(0, name.length())));
    return Optional.of(name.substring(0, end).strip()).filter(tidy -> VISIBLE.matcher(tidy).find());
  }
}
