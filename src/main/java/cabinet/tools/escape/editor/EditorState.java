package cabinet.tools.escape.editor;

import cabinet.api.Cell;
import cabinet.api.Size;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The drawing itself: a draft, a cursor, the stroke in progress, and the way back and forth. */
final class EditorState {
  private static final int MOST_UNDONE = 200;

  private final Deque<BoardDraft> past = new ArrayDeque<>();
  private final Deque<BoardDraft> future = new ArrayDeque<>();
  private BoardDraft draft;

  /** The draft with the stroke in progress on it. */
  private BoardDraft shown;

  private DraftCheck check;
  private @Nullable Cell anchor;
  Cell cursor;
  DrawingTool shape = DrawingTool.PEN;
  boolean erasing;

  EditorState(BoardDraft first) {
    draft = first;
    cursor =
        new Cell(Math.min(1, first.size().rows() - 1), Math.min(1, first.size().columns() - 1));
    shown = first;
    check = DraftCheck.of(first);
  }

  BoardDraft draft() {
    return shown;
  }

  DraftCheck check() {
    return check;
  }

  boolean isStroking() {
    return anchor != null;
  }

  void moveTo(Cell cell) {
    Size size = shown.size();
    cursor =
        new Cell(
            Math.clamp(cell.row(), 0, size.rows() - 1),
            Math.clamp(cell.column(), 0, size.columns() - 1));
    if (anchor != null) {
      show(
          (shape == DrawingTool.PEN ? shown : draft)
              .with(shape.cells(anchor, cursor), erasing ? BoardDraft.FLOOR : BoardDraft.WALL));
      anchor = shape == DrawingTool.PEN ? cursor : anchor;
    }
  }

  void beginStroke() {
    anchor = cursor;
    moveTo(cursor);
  }

  void endStroke() {
    change(shown);
  }

  void cancelStroke() {
    change(draft);
  }

  /** Makes one step that can be undone. */
  void change(BoardDraft next) {
    if (!next.equals(draft)) {
      past.push(draft);
      future.clear();
      if (past.size() > MOST_UNDONE) {
        past.removeLast();
      }
    }
    settleOn(next);
  }

  void undo() {
    travel(past, future);
  }

  void redo() {
    travel(future, past);
  }

  private void travel(Deque<BoardDraft> from, Deque<BoardDraft> to) {
    if (!from.isEmpty()) {
      to.push(draft);
      settleOn(from.pop());
    }
  }

  private void settleOn(BoardDraft next) {
    draft = next;
    anchor = null;
    show(next);
    moveTo(cursor);
  }

  private void show(BoardDraft next) {
    if (!next.equals(shown)) {
      shown = next;
      check = DraftCheck.of(next);
    }
  }
}
