package cabinet.games.calcula.view;

import cabinet.api.Action;
import cabinet.api.ConsoleActions;
import cabinet.api.Device;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Key;
import cabinet.api.Legend;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.Scene;
import cabinet.games.calcula.text.CalculaText;
import cabinet.games.calcula.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What single keys do. All else is typed, so no letter is an action's key. */
public final class CalculaActions {
  private static final List<Action> WALKING =
      List.of(
          Action.toward(Direction.NORTH, "up", "walk", Key.UP),
          Action.toward(Direction.SOUTH, "down", "walk", Key.DOWN),
          Action.toward(Direction.WEST, "left", "walk", Key.LEFT),
          Action.toward(Direction.EAST, "right", "walk", Key.RIGHT));

  private static final Action MEET = onEnter("meet", "meet");
  private static final Action FIGHT = onEnter("fight", "fight");
  private static final Action ANSWER = onEnter("answer", "answer");
  private static final Action TO_MAP = onEnter("map", "back to the map");
  private static final Action GO_IN = onEnter("go-in", "go in");
  private static final Action LEAVE = onEnter("leave", "leave");
  private static final Action CLOSE = onEnter("close", "close");
  private static final Action GO_ON = onEnter("go-on", "go on");
  private static final Action GET_UP = onEnter("get-up", "get up again");
  private static final Action BOW = onEnter("bow", "take a bow");

  /** Has no hint, since there the words to type are all that matters. */
  private static final Action CONFIRM = onEnter("confirm", "");

  public static final List<Action> ALL =
      Stream.concat(
              WALKING.stream(),
              Stream.of(
                  MEET, FIGHT, ANSWER, TO_MAP, GO_IN, LEAVE, CLOSE, GO_ON, GET_UP, BOW, CONFIRM))
          .toList();

  /** The console's key, before there is any game to pause. */
  private static final Action GIVE_UP =
      Action.of("give-up", "leave", ConsoleActions.PAUSE.keys().getFirst());

  private CalculaActions() {}

  private static Action onEnter(String name, String label) {
    return Action.of(name, label, Key.ENTER).explained("meet, answer, or go on");
  }

  static boolean isOffered(CalculaState state, Action action) {
    return WALKING.contains(action) ? state.scene == Scene.MAP : action.equals(enterIn(state));
  }

  private static Action enterIn(CalculaState state) {
    return switch (state.scene) {
      case NAME, AGE -> GO_ON;
      case MAP -> state.freed == null ? MEET : TO_MAP;
      case ENCOUNTER -> FIGHT;
      case FIGHT -> ANSWER;
      case DOOR -> GO_IN;
      case SHOP -> LEAVE;
      case BAG -> CLOSE;
      case RESET -> CONFIRM;
      case FAINTED -> GET_UP;
      case ENDING -> BOW;
    };
  }

  /** The foot of the screen: the actions on offer, what can be typed, and the console's keys. */
  static Hud.Item[] hints(CalculaState state, Device device) {
    List<Hud.Item> hints = new ArrayList<>();
    if (state.freed != null) {
      hints.addAll(keyed(List.of(TO_MAP), device));
    } else {
      hints.addAll(typed(state.scene, "choice"));
      hints.addAll(keyed(ALL.stream().filter(action -> isOffered(state, action)).toList(), device));
      hints.addAll(typed(state.scene, "typed"));
    }
    hints.addAll(keyed(consoleActionsIn(state.scene), device));
    return hints.toArray(Hud.Item[]::new);
  }

  private static List<Action> consoleActionsIn(Scene scene) {
    return switch (scene) {
      case NAME -> List.of(GIVE_UP, ConsoleActions.HELP);
      case AGE -> List.of(GIVE_UP);
      case RESET, ENDING -> List.of();
      default -> List.of(ConsoleActions.PAUSE);
    };
  }

  private static List<Hud.Item> keyed(List<Action> actions, Device device) {
    return Legend.hints(actions, device).stream()
        .map(hint -> Hud.item(hint.keys(), hint.action()))
        .toList();
  }

  private static List<Hud.Item> typed(Scene scene, String field) {
    return CalculaText.linesIfAny(Message.key(scene, field)).stream()
        .map(line -> line.split(" = ", 2))
        .map(hint -> Hud.item(hint[0], hint[1]))
        .toList();
  }
}
