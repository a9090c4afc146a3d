package cabinet.tools.escape.editor;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Input;
import cabinet.api.Size;
import cabinet.api.Style;

/**
 * Draws the draft with its markers and its shortest route, scrolling to keep the cursor in sight.
 */
final class EditorView {
  private static final Style WALL = Style.of(new Colour(31)).on(new Colour(24));
  private static final Style FLOOR = Style.PLAIN.on(new Colour(234));

  /**
   * Where the board's own (0,0) was last drawn. It only moves when it must, to keep the mouse true.
   */
  private Cell origin = new Cell(0, 0);

  Cell cellUnder(Input.Pointer pointer) {
    return new Cell(
        pointer.cell().row() - 1 - origin.row(), pointer.cell().column() - origin.column());
  }

  void draw(EditorState state, Canvas screen) {
    BoardDraft draft = state.draft();
    Canvas window = screen.area(1, 0, new Size(screen.rows() - 2, screen.columns()));
    origin =
        new Cell(
            scroll(origin.row(), state.cursor.row(), draft.size().rows(), window.rows()),
            scroll(
                origin.column(), state.cursor.column(), draft.size().columns(), window.columns()));
    Canvas board = window.area(origin.row(), origin.column(), draft.size());
    window
        .size()
        .cells()
        .map(spot -> new Cell(spot.row() - origin.row(), spot.column() - origin.column()))
        .filter(draft.size()::contains)
        .forEach(cell -> put(board, cell, draft.at(cell), styleOf(draft.at(cell))));
    state.check().route().stream()
        .filter(cell -> draft.at(cell) == BoardDraft.FLOOR)
        .forEach(cell -> put(board, cell, '·', Style.of(Colour.LIME).bold()));
    put(
        board,
        state.cursor,
        draft.at(state.cursor),
        Style.of(state.isStroking() ? Colour.ORANGE : Colour.WHITE).on(Colour.BLACK).inverse());
  }

  private static int scroll(int origin, int cursor, int length, int room) {
    return length <= room
        ? (room - length) / 2
        : Math.clamp(Math.clamp(origin, -cursor, room - 1 - cursor), room - length, 0);
  }

  private static void put(Canvas board, Cell cell, char glyph, Style style) {
    board.put(
        cell.row(),
        cell.column(),
        board.widthOf(String.valueOf(glyph)) == 1 ? glyph : BoardDraft.WALL,
        style);
  }

  private static Style styleOf(char tile) {
    return switch (tile) {
      case BoardDraft.FLOOR -> FLOOR;
      case BoardDraft.START -> Style.of(Colour.YELLOW).on(Colour.CHARCOAL).bold();
      case BoardDraft.GOAL -> Style.of(Colour.LIME).on(Colour.CHARCOAL).bold();
      case BoardDraft.SPAWN -> Style.of(Colour.RED).on(Colour.CHARCOAL).bold();
      default -> WALL;
    };
  }
}
