package cabinet.kernel.saving;

import cabinet.api.Refusal;

/** How much room each player's games may take. */
public record StorageQuota(RunStore store, long mostBytes) {
  public boolean isExceededBy(long player) {
    return store.storageOf(player) > mostBytes;
  }

  /** Makes room for more play, by dropping what can be spared, or refuses it. */
  public void requireRoom(long player) {
    if (isExceededBy(player)) {
      store.slim(player);
      if (isExceededBy(player)) {
        throw new Refusal(
            "Your games take up all the room that the host allows you. End some paused games.");
      }
    }
  }
}
