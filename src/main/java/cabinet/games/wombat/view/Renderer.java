package cabinet.games.wombat.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Input;
import cabinet.games.wombat.Lobby;
import cabinet.games.wombat.WombatState;
import java.util.Optional;

/** One way to show the game, which also knows what lies under the mouse in its last picture. */
interface Renderer {
  void draw(WombatState state, Canvas canvas, Optional<Input.Pointer> pointer);

  Cell tileAt(WombatState state, Input.Pointer pointer);

  Optional<Lobby.Item> itemAt(Input.Pointer pointer);
}
