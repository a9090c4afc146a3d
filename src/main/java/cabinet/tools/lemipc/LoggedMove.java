package cabinet.tools.lemipc;

import cabinet.api.Cell;
import cabinet.games.lemipc.Battle;

/** One line of the move log. It packs into five numbers of six bits. */
record LoggedMove(int piece, Cell from, Cell to) {
  static LoggedMove latest(Battle battle) {
    return new LoggedMove(battle.mover(), battle.movedFrom(), battle.cell(battle.mover()));
  }

  static LoggedMove unpack(int bits) {
    return new LoggedMove(bits >> 24, cell(bits >> 12), cell(bits));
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
