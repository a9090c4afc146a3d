package cabinet.kernel;

import cabinet.api.Description;
import cabinet.api.Option;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.Options;
import cabinet.engine.UsageError;
import cabinet.kernel.saving.StoreFailure;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What a player has chosen and wants remembered. */
public record Settings(SettingsStore store, long player) {
  /** No option has these names, since theirs all have a dot. */
  private static final String MUTED = "muted";

  private static final String SPECTATORS = "spectators";

  /**
   * The options that the player has changed for a game, apart from any that it no longer takes.
   * While storage fails there are none, so that play goes on.
   */
  public Map<String, String> options(Description game) {
    Map<String, String> stored = readable();
    Map<String, String> chosen = new LinkedHashMap<>();
    for (Option option : game.options()) {
      String value = stored.getOrDefault(name(game, option), "");
      if (!value.isEmpty() && !value.equals(option.preset()) && accepts(option, value)) {
        chosen.put(option.key(), value);
      }
    }
    return chosen;
  }

  /**
   * Keeps a typed value only if a game can start with it, so that a mistake shows where it is made.
   */
  public void choose(
      InstalledGame<?, ?> game, Option option, String typed, Consumer<String> notes) {
    String value = Options.check(option, typed);
    if (!value.isEmpty()) {
      if (option instanceof Option.File) {
        value = Options.path(value).toAbsolutePath().toString();
      }
      Map<String, String> trial = new HashMap<>(options(game.description()));
      trial.put(option.key(), value);
      Machine.start(game, game.setUp(0, trial, false, notes));
    }
    store.remember(player, name(game.description(), option), value);
  }

  public boolean isMuted() {
    return Boolean.parseBoolean(readable().get(MUTED));
  }

  public void mute(boolean muted) {
    store.remember(player, MUTED, Boolean.toString(muted));
  }

  public boolean isOpenToSpectators() {
    return Boolean.parseBoolean(readable().get(SPECTATORS));
  }

  public void openToSpectators(boolean open) {
    store.remember(player, SPECTATORS, Boolean.toString(open));
  }

  /** What storage has had to do unasked. While it fails, the notice waits. */
  public Optional<String> takeNotice() {
    try {
      return store.takeNotice(player);
    } catch (StoreFailure failure) {
      return Optional.empty();
    }
  }

  private Map<String, String> readable() {
    try {
      return store.settings(player);
    } catch (StoreFailure failure) {
      return Map.of();
    }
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
