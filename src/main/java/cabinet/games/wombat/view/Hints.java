package cabinet.games.wombat.view;

import cabinet.api.Action;
import cabinet.api.ConsoleActions;
import cabinet.api.Description;
import cabinet.api.Device;
import cabinet.api.Hud;
import cabinet.api.Legend;
import cabinet.games.wombat.WombatActions;
import java.util.List;

/** Puts the actions, and the mouse beside them, into words that are true of a device. */
record Hints(Device device) {
  private static final Hud.Item TAP_A_ROCK = Hud.item("Tap a rock", "to smash it");

  Hud.Item[] inMaze() {
    return !device.hasKeyboard()
        ? new Hud.Item[] {TAP_A_ROCK}
        : new Hud.Item[] {
          hint(WombatActions.WALK),
          hint(WombatActions.STOP),
          orClick(WombatActions.SMASH),
          hint(ConsoleActions.PAUSE),
          hint(ConsoleActions.HELP)
        };
  }

  /** The pixel font is wide, and leaves room for only three. */
  List<Hud.Item> inMazeBriefly() {
    if (!device.hasKeyboard()) {
      return List.of(TAP_A_ROCK);
    }
    Hud.Item smash = hint(WombatActions.SMASH);
    return List.of(
        hint(WombatActions.WALK),
        Hud.item("Click/" + smash.label(), smash.value()),
        hint(ConsoleActions.PAUSE));
  }

  Hud.Item[] onMenu() {
    return !device.hasKeyboard()
        ? new Hud.Item[0]
        : new Hud.Item[] {hint(WombatActions.CHOOSE), orClick(WombatActions.SELECT), leave()};
  }

  Hud.Item[] onInstructions() {
    return !device.hasKeyboard()
        ? new Hud.Item[0]
        : new Hud.Item[] {Hud.item(key(WombatActions.SELECT), "back to the menu"), leave()};
  }

  String choosing() {
    return !device.hasKeyboard()
        ? "Tap to choose"
        : "Choose with "
            + inSentence(hint(WombatActions.CHOOSE).label())
            + " and "
            + key(WombatActions.SELECT)
            + ", or click";
  }

  String goingBack() {
    return !device.hasKeyboard()
        ? "Tap to go back"
        : "Press " + key(WombatActions.SELECT) + ", or click, to go back";
  }

  List<String> walking() {
    return List.of(
        "Walk with "
            + (device.hasKeyboard()
                ? inSentence(Legend.help(WombatActions.WALK, device).getFirst().keys())
                : "the arrows")
            + ".",
        (device.reportsReleases() ? "Let go" : "Press " + key(WombatActions.STOP))
            + " to stand still.");
  }

  List<String> smashing() {
    return !device.hasKeyboard()
        ? List.of("Tap a rock nearby to smash it.")
        : List.of(
            "Click a rock nearby to smash it,",
            "or press " + key(WombatActions.SMASH) + " for the one ahead.");
  }

  /** In the lobby there is nothing yet to pause. */
  private Hud.Item leave() {
    return Hud.item(key(ConsoleActions.PAUSE), "leave");
  }

  private Hud.Item orClick(Action action) {
    return Hud.item(key(action) + " or click", action.label(device));
  }

  private String key(Action action) {
    return hint(action).label();
  }

  private Hud.Item hint(Action action) {
    return hint(List.of(action));
  }

  private Hud.Item hint(List<Action> alike) {
    Description.Control line = Legend.hints(alike, device).getFirst();
    return Hud.item(line.keys(), line.action());
  }

  private static String inSentence(String keys) {
    return keys.replace("Arrows", "the arrows").replace(", ", " or ");
  }
}
