package cabinet.accounts;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * One way in which a player signs in: a browser, an SSH key or a personal code.
 *
 * @param label what the player would know it by, such as "Firefox on Windows"
 * @param endsAt present on a shared computer
 */
public record SignIn(
    Credential credential, String label, Instant lastSeen, Optional<Instant> endsAt) {
  /** A sign-in on a shared computer outlasts a school day, and no more. */
  private static final Duration SHARED_LIFE = Duration.ofHours(8);

  public static SignIn lasting(Credential credential, String label) {
    return new SignIn(credential, label, Instant.now(), Optional.empty());
  }

  public SignIn onSharedComputer(boolean shared) {
    return new SignIn(
        credential,
        label,
        lastSeen,
        Optional.of(Instant.now().plus(SHARED_LIFE)).filter(_ -> shared));
  }
}
