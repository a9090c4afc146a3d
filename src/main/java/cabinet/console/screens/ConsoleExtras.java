package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Key;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.engine.Machine;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a host adds to a console. At home there is nothing to add. */
public interface ConsoleExtras {
  ConsoleExtras HOME = new ConsoleExtras() {};

  /** A key of the starting screen that leads to one of the host's own screens. */
  record Shortcut(char key, String hint, String help, Function<Navigator, Screen> screen) {
    Action action() {
      return ScreenActions.unhinted(hint, help, Key.of(key));
    }
  }

  default List<Shortcut> shortcuts() {
    return List.of();
  }

  /** The name under which the player is here, if there are others. */
  default Optional<String> playerName() {
    return Optional.empty();
  }

  /** Told each time that the player's game is drawn, on the thread that plays it. */
  default void show(Machine<?, ?> game) {}

  /** The player has left that game. */
  default void hide() {}
}
