package cabinet.console.widgets;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Text;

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

  /** Moves if the input is one of the keys for that, and says whether it was. */
  public boolean handle(Input input) {
    if (input.is(Key.UP) || input.is(Key.DOWN)) {
      moveTo(row + (input.is(Key.UP) ? -1 : 1));
    } else if (input.is(Key.PAGE_UP) || input.is(Key.PAGE_DOWN)) {
      moveTo(row + (input.is(Key.PAGE_UP) ? -page : page));
    } else if (input.is(Key.HOME) || input.is(Key.END)) {
      moveTo(input.is(Key.HOME) ? 0 : count);
    } else {
      return false;
    }
    return true;
  }

  /** Where the cursor is in a list too long to show whole, such as "12 of 40"; else nothing. */
  public String position() {
    return count > page ? Text.number(row + 1L) + " of " + Text.number(count) : "";
  }
}
