package cabinet.console.widgets;

import cabinet.api.Action;
import cabinet.api.Key;
import cabinet.api.Text;
import cabinet.console.KeyMap;
import cabinet.console.ScreenActions;

/** The chosen row of a list, and the part of the list that shows. */
public final class ListCursor {
  private final int page;
  private int count;
  private int row;
  private int first;

  /** A cursor for a list that shows so many rows at a time. */
  public ListCursor(int page, int count) {
    this.page = page;
    this.count = count;
  }

  public int row() {
    return row;
  }

  /** The first row that shows. */
  public int first() {
    return first;
  }

  /** The row after the last one that shows. */
  public int end() {
    return Math.min(count, first + page);
  }

  public void resize(int newCount) {
    count = newCount;
    moveTo(row);
  }

  public void moveTo(int wanted) {
    row = Math.clamp(wanted, 0, Math.max(0, count - 1));
    first = Math.clamp(Math.clamp(first, row - page + 1, row), 0, Math.max(0, count - page));
  }

  /** The keys that move it. Only the arrows get a hint, and only if there is a label. */
  public KeyMap keys(String label, String help) {
    return new KeyMap()
        .on(Action.of("previous", label, Key.UP).explained(help), () -> moveTo(row - 1))
        .on(Action.of("next", label, Key.DOWN).explained(help), () -> moveTo(row + 1))
        .on(ScreenActions.unhinted("page-up", help, Key.PAGE_UP), () -> moveTo(row - page))
        .on(ScreenActions.unhinted("page-down", help, Key.PAGE_DOWN), () -> moveTo(row + page))
        .on(ScreenActions.unhinted("first", help, Key.HOME), () -> moveTo(0))
        .on(ScreenActions.unhinted("last", help, Key.END), () -> moveTo(count));
  }

  /** Where the cursor is in a list too long to show whole, such as "12 of 40"; else nothing. */
  public String position() {
    return count > page ? Text.number(row + 1L) + " of " + Text.number(count) : "";
  }
}
