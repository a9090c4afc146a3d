package cabinet.render.page;

/**
 * Gives each distinct cell the next number. It is a flat table, since every frame asks it often.
 */
final class CellIndex {
  private long[] cells = new long[64];

  /** Beside each cell, its number plus one. Nought marks a free slot. */
  private char[] numbers = new char[64];

  private int size;

  int size() {
    return size;
  }

  /** The cell's number; or -1 if it had none, and has just been given the next. */
  int numberOrAdd(long cell) {
    int slot = slotOf(cell);
    if (numbers[slot] != 0) {
      return numbers[slot] - 1;
    }
    cells[slot] = cell;
    numbers[slot] = (char) ++size;
    if (2 * size > cells.length) {
      grow();
    }
    return -1;
  }

  private int slotOf(long cell) {
    int mask = cells.length - 1;
    int slot = (int) ((cell * 0x9e3779b97f4a7c15L) >>> 40) & mask;
    while (numbers[slot] != 0 && cells[slot] != cell) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldCells = cells;
    char[] oldNumbers = numbers;
    cells = new long[2 * oldCells.length];
    numbers = new char[cells.length];
    for (int old = 0; old < oldCells.length; old++) {
      if (oldNumbers[old] != 0) {
        int slot = slotOf(oldCells[old]);
        cells[slot] = oldCells[old];
        numbers[slot] = oldNumbers[old];
      }
    }
  }
}
