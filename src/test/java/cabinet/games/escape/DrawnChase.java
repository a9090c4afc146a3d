package cabinet.games.escape;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Key;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;

/**
 * One try at a board, drawn as text. An arrow is a ship that flies that way and never turns, so
 * that a scenario shows the rules and not the dice.
 */
final class DrawnChase {
  private static final String SHIPS = "^>v<";

  final Board board;
  final Chase chase;

  DrawnChase(String drawing) {
    List<String> rows = drawing.lines().toList();
    board =
        BoardReader.read(
            NumberedLines.of(
                "scene",
                rows.size()
                    + " x "
                    + rows.getFirst().length()
                    + "\n"
                    + drawing.replaceAll("[>v<^]", " ").replace('P', 'Y')),
            _ -> {});
    chase = new Chase(board, Campaign.Level.SINGLE, new Dice(0));
    board
        .size()
        .cells()
        .forEach(cell -> {
          int heading = SHIPS.indexOf(rows.get(cell.row()).charAt(cell.column()));
          if (heading >= 0) {
            chase.ships.add(new Mover(cell, Direction.ALL.get(heading)));
          }
        });
  }

  /** Plays a round for each character: one of w, a, s, d and r, or a dot for no key. */
  DrawnChase play(String keys) {
    for (int key : keys.chars().toArray()) {
      if (key != '.') {
        chase.queue(
            new Key(key)
                .direction()
                .<EscapeCommand>map(EscapeCommand.Steer::new)
                .orElse(new EscapeCommand.Stop()));
      }
      chase.round(board, calmDice(), false);
    }
    return this;
  }

  /** Dice with which none of these ships turns in the coming round. */
  private Dice calmDice() {
    return LongStream.range(0, 1000)
        .filter(seed -> {
          Dice dice = new Dice(seed);
          return chase.ships.stream().noneMatch(_ -> dice.oneIn(10));
        })
        .mapToObj(Dice::new)
        .findFirst()
        .orElseThrow();
  }

  @Override
  public String toString() {
    List<StringBuilder> rows = board.rows().stream().map(StringBuilder::new).toList();
    BiConsumer<Cell, Character> put =
        (cell, glyph) -> rows.get(cell.row()).setCharAt(cell.column(), glyph);
    put.accept(board.goal(), 'X');
    chase.ships.forEach(
        ship -> put.accept(ship.cell, SHIPS.charAt(Direction.ALL.indexOf(ship.heading))));
    put.accept(chase.player.cell, 'P');
    return String.join("\n", rows);
  }
}
