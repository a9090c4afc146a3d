package cabinet.tools.escape;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Hud;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.games.escape.Board;
import cabinet.games.escape.BoardPainter;

/** A board on display, with nothing moving, until the player presses y. */
public record BoardScreen(Console console, Board board) implements Screen {
  private static final Action CLOSE = Action.of("close", "close", Key.of('y'), Key.ESCAPE);

  @Override
  public void draw(Canvas canvas) {
    BoardPainter.draw(canvas.middle(board.size()), board, new Cell(0, 0), 0);
    if (canvas.rows() > board.size().rows()) {
      Hud.hints(canvas, keys().actions());
    }
  }

  @Override
  public KeyMap keys() {
    return new KeyMap().on(CLOSE, console::back);
  }

  @Override
  public Help help() {
    return new Help(
        "A board", "X is the goal. The start and the spawn spots are listed once you close it.");
  }

  @Override
  public Size size() {
    return new Size(board.size().rows() + 2, board.size().columns()).atLeast(Size.STANDARD);
  }

  @Override
  public Size smallest() {
    return board.size();
  }
}
