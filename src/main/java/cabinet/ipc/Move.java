package cabinet.ipc;

import cabinet.api.Cell;
import cabinet.games.lemipc.Battle;

/** One line of the chronicle. It packs into five numbers of six bits. */
record Move(int piece, Cell from, Cell to) {
  static Move latest(Battle battle) {
    return new Move(battle.mover(), battle.movedFrom(), battle.cell(battle.mover()));
  }

  static Move unpack(int bits) {
    return new Move(bits >> 24, cell(bits >> 12), cell(bits));
  }

  int pack() {
    return piece << 24 | bits(from) << 12 | bits(to);
  }

  /** As the viewer and the mover both print it. */
  String line(int number, int team) {
    return "move " + number + " team " + team + " " + Battle.name(from) + " -> " + Battle.name(to);
  }

  private static int bits(Cell cell) {
    return cell.row() << 6 | cell.column();
  }

  private static Cell cell(int bits) {
    return new Cell(bits >> 6 & 63, bits & 63);
  }
}
