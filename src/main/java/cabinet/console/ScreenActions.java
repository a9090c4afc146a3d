package cabinet.console;

import cabinet.api.Action;
import cabinet.api.Key;
import java.util.ArrayList;
import java.util.List;

/** The actions that many screens have. */
public final class ScreenActions {
  public static final Action BACK = back();
  public static final Action WATCH = Action.of("watch", "watch", Key.ENTER);
  public static final Action CANCEL = Action.of("cancel", "cancel", Key.ESCAPE);

  private ScreenActions() {}

  /** Going back, also by the keys that opened the screen. */
  public static Action back(Key... more) {
    List<Key> keys = new ArrayList<>(List.of(Key.ESCAPE, Key.of('q')));
    keys.addAll(List.of(more));
    return Action.of("back", "back", keys.toArray(new Key[0])).explained("go back");
  }

  /** An action that the help explains, and that has no hint. */
  public static Action unhinted(String name, String help, Key... keys) {
    return Action.of(name, "", keys).explained(help);
  }
}
