package cabinet.console;

import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.kernel.Settings;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes on the sounds of games, unless the player has muted them. */
public final class SoundSwitch implements Consumer<Event> {
  private @Nullable Consumer<Sound> outlet;
  private @Nullable Settings settings;

  /** Unknown until it matters, so that no start waits for the store. */
  private @Nullable Boolean muted;

  SoundSwitch() {}

  public void plugInto(Consumer<Sound> newOutlet) {
    outlet = newOutlet;
  }

  boolean isPluggedIn() {
    return outlet != null;
  }

  public void rememberIn(Settings newSettings) {
    settings = newSettings;
  }

  /** Plays those of a game's events that are sounds. */
  @Override
  public void accept(Event event) {
    if (event instanceof Sound sound) {
      play(sound);
    }
  }

  public void play(Sound sound) {
    if (outlet != null && !isMuted()) {
      outlet.accept(sound);
    }
  }

  /** Mutes or unmutes, and returns what to tell the player. */
  String toggle() {
    if (outlet == null) {
      return "There is no sound here. The desktop window has it: cabinet window.";
    }
    boolean silent = !isMuted();
    muted = silent;
    play(Sound.BLIP);
    if (settings != null) {
      settings.mute(silent);
    }
    return silent ? "Sound is off. F2 turns it on." : "Sound is on.";
  }

  private boolean isMuted() {
    if (muted == null) {
      muted = settings != null && settings.isMuted();
    }
    return muted;
  }
}
