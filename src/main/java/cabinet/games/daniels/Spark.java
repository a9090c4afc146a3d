package cabinet.games.daniels;

import cabinet.api.Cell;
import cabinet.kit.Tiles;

/** A hazard that flies at a slant and bounces off the edges. */
record Spark(Cell tile, int down, int across) {
  Spark moved() {
    int nextDown = Tiles.SIZE.contains(new Cell(tile.row() + down, tile.column())) ? down : -down;
    int nextAcross =
        Tiles.SIZE.contains(new Cell(tile.row(), tile.column() + across)) ? across : -across;
    return new Spark(
        new Cell(tile.row() + nextDown, tile.column() + nextAcross), nextDown, nextAcross);
  }
}
