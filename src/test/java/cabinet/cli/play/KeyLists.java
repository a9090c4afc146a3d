package cabinet.cli.play;

import cabinet.engine.Simulation.Keystroke;
import java.util.List;

/** Opens the reader of {@code sim --keys} to the fuzzer. */
public final class KeyLists {
  private KeyLists() {}

  public static List<Keystroke> read(String list) {
    return Keystrokes.parse(list);
  }
}
