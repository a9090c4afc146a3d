package cabinet.api;

import java.util.ArrayList;
import java.util.List;

/** What the console offers over every game, for a game's hints to mention. */
public final class ConsoleActions {
  public static final Action PAUSE =
      Action.of("pause", "pause", Key.ESCAPE).explained("pause, and leave the game for later");
  public static final Action REWIND = Action.of("rewind", "rewind", Key.TAB);
  public static final Action HELP = Action.of("help", "help", Key.F1);

  private ConsoleActions() {}

  /** A game's actions, and then the two of the console's that its hints should show. */
  public static List<Action> after(List<Action> own) {
    List<Action> all = new ArrayList<>(own);
    all.add(PAUSE);
    all.add(HELP);
    return all;
  }
}
