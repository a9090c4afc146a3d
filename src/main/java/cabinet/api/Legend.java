package cabinet.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Puts actions into words for a device: each label once, after the keys of all that share it. */
public final class Legend {
  private static final Map<List<String>, String> GROUPS = new LinkedHashMap<>();

  static {
    GROUPS.put(List.of("Up", "Down", "Left", "Right"), "Arrows");
    GROUPS.put(List.of("w", "s", "a", "d"), "WASD");
    GROUPS.put(List.of("0", "1", "2", "3", "4", "5", "6", "7", "8", "9"), "0-9");
  }

  private Legend() {}

  /** The short form, for the foot of a screen: only the usual key of each action. */
  public static List<Description.Control> hints(List<Action> actions, Device device) {
    return describe(
        device.hasKeyboard() ? actions : List.of(), device, action -> action.label(device), 1);
  }

  /** The long form, with every key. */
  public static List<Description.Control> help(List<Action> actions, Device device) {
    return describe(actions, device, action -> action.help(device), Integer.MAX_VALUE);
  }

  private static List<Description.Control> describe(
      List<Action> actions, Device device, Function<Action, String> wording, int keysEach) {
    List<Description.Control> lines = new ArrayList<>();
    for (int from = 0, to; from < actions.size(); from = to) {
      String words = wording.apply(actions.get(from));
      to = from + 1;
      while (to < actions.size() && wording.apply(actions.get(to)).equals(words)) {
        to++;
      }
      String keys = keysOf(actions.subList(from, to), device, keysEach);
      if (!words.isEmpty() && !keys.isEmpty()) {
        lines.add(new Description.Control(keys, words));
      }
    }
    return lines;
  }

  /** Everybody's first key comes before anybody's second. */
  private static String keysOf(List<Action> actions, Device device, int keysEach) {
    List<String> names = new ArrayList<>();
    for (int rank = 0, found = 1; rank < keysEach && found > 0; rank++) {
      found = 0;
      for (Action action : actions) {
        if (rank < action.keys().size()) {
          found++;
          Key key = action.keys().get(rank);
          if ((device.hasControlKeys() || !key.isControl()) && !names.contains(key.name())) {
            names.add(key.name());
          }
        }
      }
    }
    for (Map.Entry<List<String>, String> group : GROUPS.entrySet()) {
      if (names.containsAll(group.getKey())) {
        names.add(names.indexOf(group.getKey().getFirst()), group.getValue());
        names.removeAll(group.getKey());
      }
    }
    return String.join(names.contains(",") ? " " : ", ", names);
  }
}
