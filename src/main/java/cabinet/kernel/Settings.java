package cabinet.kernel;

import cabinet.api.Description;
import cabinet.api.Option;
import cabinet.engine.Options;
import cabinet.engine.UsageError;
import cabinet.kernel.saving.RunStore;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a player has chosen and wants remembered. */
public final class Settings {
  /** No option has these names, since theirs all have a dot. */
  private static final String MUTED = "muted";

  private static final String SPECTATORS = "spectators";

  private final RunStore store;
  private final long player;

  Settings(RunStore store, long player) {
    this.store = store;
    this.player = player;
  }

  /** The options that the player has changed for a game, apart from any that it no longer takes. */
  public Map<String, String> options(Description game) {
    Map<String, String> stored = store.settings(player);
    Map<String, String> chosen = new LinkedHashMap<>();
    for (Option option : game.options()) {
      String value = stored.getOrDefault(name(game, option), "");
      if (!value.isEmpty() && !value.equals(option.preset()) && accepts(option, value)) {
        chosen.put(option.key(), value);
      }
    }
    return chosen;
  }

  public void choose(Description game, Option option, String value) {
    store.remember(player, name(game, option), value);
  }

  public boolean isMuted() {
    return Boolean.parseBoolean(store.settings(player).get(MUTED));
  }

  public void mute(boolean muted) {
    store.remember(player, MUTED, Boolean.toString(muted));
  }

  public boolean isOpenToSpectators() {
    return Boolean.parseBoolean(store.settings(player).get(SPECTATORS));
  }

  public void openToSpectators(boolean open) {
    store.remember(player, SPECTATORS, Boolean.toString(open));
  }

  private static String name(Description game, Option option) {
    return game.id() + "." + option.key();
  }

  private static boolean accepts(Option option, String value) {
    try {
      return Options.check(option, value).equals(value);
    } catch (UsageError outdated) {
      return false;
    }
  }
}
