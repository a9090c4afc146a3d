package cabinet.console;

import cabinet.api.Canvas;
import cabinet.api.Input;
import cabinet.api.Size;

/** One thing that the player sees and types at. The console keeps a stack of them. */
public interface Screen {
  long NEVER = Long.MAX_VALUE;

  void draw(Canvas canvas);

  /** What can be done here just now. */
  KeyMap keys();

  /** Takes an input that is none of the actions: text, the mouse, or a game's keys. */
  default void handle(Input input) {}

  Help help();

  /** The canvas that this screen would like. It is centred, and cut down to fit the display. */
  default Size size() {
    return Size.STANDARD;
  }

  /** On a display smaller than this, the console pauses and asks for more room. */
  default Size smallest() {
    return Size.STANDARD;
  }

  /** When {@link #wake} is next due, on the console's clock. Until then nothing runs. */
  default long wakeAt() {
    return NEVER;
  }

  default void wake() {}

  /** Does the work that could wait until the frame had been shown. */
  default void settle() {}

  /** The player cannot attend to this screen for now: stand still until told otherwise. */
  default void pause() {}

  /**
   * As {@link #pause}, when nothing that was shown after the given time is known to have arrived.
   */
  default void cutOff(long since) {
    pause();
  }

  /** The screen that was over this one has gone. */
  default void uncover() {}

  /** This screen is going for good: save whatever must not be lost. */
  default void close() {}

  /** This screen has thrown, and goes without being closed. Says what has become of its work. */
  default String abandon() {
    return "That screen has a fault and was closed.";
  }
}
