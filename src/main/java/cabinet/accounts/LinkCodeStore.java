package cabinet.accounts;

import java.time.Duration;
import java.util.Optional;

/** The link codes that are on offer. They last minutes, so they need not outlive a restart. */
public interface LinkCodeStore {
  /** Offers a code for a while. It replaces the player's last. */
  void offer(Credential code, long player, Duration life);

  /** The player whose code this is. Asking does not spend it. */
  Optional<Long> find(Credential code);

  /** The same, and the code works no more. */
  Optional<Long> redeem(Credential code);
}
