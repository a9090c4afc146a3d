package cabinet.console;

import cabinet.api.Description;
import java.util.List;

/**
 * What F1 says about a screen, apart from its own actions.
 *
 * @param controls lines that come before those of the actions, such as a game's
 */
public record Help(String title, String about, List<Description.Control> controls) {
  public Help(String title, String about) {
    this(title, about, List.of());
  }
}
