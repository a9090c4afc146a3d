package cabinet.games.wombat.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.games.wombat.Maze;
import cabinet.games.wombat.WombatState;
import java.util.List;
import java.util.Optional;

/** A way to draw the maze in a terminal, on a canvas that is {@link #WIDTH} columns wide. */
interface TextMaze {
  /** The columns across a tile. */
  int TILE = 3;

  int WIDTH = TILE * Maze.SIZE.columns();

  void draw(WombatState state, Canvas canvas, Optional<Cell> pointedAt);

  /** The rows of tiles that show in a row of a canvas of the given height. */
  List<Integer> tileRows(int row, int height);
}
