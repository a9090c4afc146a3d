package cabinet.console;

import cabinet.api.Description.Control;
import java.util.ArrayList;
import java.util.List;

/** What F1 says about a screen. */
public record Help(String title, String about, List<Control> keys) {
  /** Help whose keys are given as pairs: a key, then what it does. */
  public static Help of(String title, String about, String... pairs) {
    return new Help(title, about, List.of()).and(pairs);
  }

  /** This help with more keys, given as pairs. */
  public Help and(String... pairs) {
    List<Control> all = new ArrayList<>(keys);
    for (int i = 0; i < pairs.length; i += 2) {
      all.add(new Control(pairs[i], pairs[i + 1]));
    }
    return new Help(title, about, all);
  }
}
