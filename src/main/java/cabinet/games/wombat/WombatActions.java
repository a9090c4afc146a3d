package cabinet.games.wombat;

import cabinet.api.Action;
import cabinet.api.Key;
import java.util.List;
import java.util.stream.Stream;

/** What a player of Wombat Maze can do, in a maze and in the lobby. */
public final class WombatActions {
  public static final List<Action> WALK =
      Action.steering("walk").stream().map(walk -> walk.held("walk")).toList();

  /** It can be held, so that it overrules an arrow that is still down. */
  public static final Action STOP = Action.of("stop", "stop", Key.of('x')).held("stop");

  public static final Action SMASH =
      Action.of("smash", "smash", Key.SPACE, Key.ENTER).explained("smash the rock ahead");

  /** The keys that walk move the highlight, by one item for each press. */
  public static final List<Action> CHOOSE = WALK.stream().map(WombatActions::onTheMenu).toList();

  public static final Action SELECT =
      Action.of("select", "select", Key.ENTER, Key.SPACE).explained("select on the menu");

  public static final List<Action> IN_LOBBY =
      Stream.concat(CHOOSE.stream(), Stream.of(SELECT)).toList();

  static final List<Action> ALL =
      Stream.of(WALK, List.of(SMASH, STOP), IN_LOBBY).flatMap(List::stream).toList();

  private WombatActions() {}

  private static Action onTheMenu(Action walk) {
    return Action.toward(
            walk.direction().orElseThrow(),
            "menu-" + walk.name(),
            "choose",
            walk.keys().toArray(new Key[0]))
        .explained("choose on the menu");
  }
}
