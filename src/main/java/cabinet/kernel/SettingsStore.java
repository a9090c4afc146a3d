package cabinet.kernel;

import java.util.Map;
import java.util.Optional;

/** What is kept for each player apart from their games: choices, and notices that await them. */
public interface SettingsStore {
  Map<String, String> settings(long player);

  void remember(long player, String name, String value);

  /** What storage has had to do unasked, in words for the player. Each is given once. */
  Optional<String> takeNotice(long player);
}
