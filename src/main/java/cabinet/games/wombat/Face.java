package cabinet.games.wombat;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Input;
import java.util.Optional;

/** One way to show the game, which also knows what lies under the mouse in its last picture. */
interface Face {
  void draw(WombatState journey, Canvas canvas, Optional<Input.Pointer> pointer);

  Cell tileAt(WombatState journey, Input.Pointer pointer);

  Optional<Lobby.Item> itemAt(Input.Pointer pointer);
}
