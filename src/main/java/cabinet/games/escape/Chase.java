package cabinet.games.escape;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Outcome;
import java.util.ArrayList;
import java.util.List;

/** One try at one board, and the rules of a round. */
final class Chase {
  private static final int PAR = 500;
  private static final int MOST_QUEUED_COMMANDS = 2;

  final Mover player;
  final List<Mover> ships = new ArrayList<>();
  final List<Mover> hunters = new ArrayList<>();
  boolean moving;
  int rounds;
  Outcome outcome = Outcome.PLAYING;

  /** Steering waits its turn, one command a round, so that two quick keys both count. */
  private final List<EscapeCommand> queued = new ArrayList<>();

  Chase(Board board, Campaign.Level level, Dice dice) {
    player = new Mover(board.start(), Direction.NORTH);
    for (Cell spawn : board.spawns()) {
      for (int i = 0; i < level.ships() + level.hunters(); i++) {
        (i < level.ships() ? ships : hunters).add(new Mover(spawn, dice.pick(Direction.ALL)));
      }
    }
  }

  /** What a win would pay now, apart from the level's own points. It may be negative. */
  int bonus() {
    return PAR - rounds;
  }

  /** Queues a steer or a stop. A repeat from a held key is dropped, so it delays no real turn. */
  void queue(EscapeCommand command) {
    EscapeCommand current =
        moving ? new EscapeCommand.Steer(player.heading) : new EscapeCommand.Stop();
    if (!command.equals(queued.isEmpty() ? current : queued.getLast())) {
      if (queued.size() == MOST_QUEUED_COMMANDS) {
        queued.removeLast();
      }
      queued.add(command);
    }
  }

  /** All turns, then all steps, then collisions, then the goal. */
  void round(Board board, Dice dice, boolean immortal) {
    rounds++;
    obey();
    ships.forEach(ship -> ship.drift(dice));
    hunters.forEach(hunter -> hunter.hunt(player.cell, dice));
    Cell left = player.cell;
    if (moving) {
      player.step(board);
    }
    boolean rammed = stepAndCollide(ships, board, left);
    boolean caught = stepAndCollide(hunters, board, left);
    if ((rammed || caught) && !immortal) {
      outcome = Outcome.LOST;
    } else if (player.cell.distanceTo(board.goal()) <= 1) {
      outcome = Outcome.WON;
    }
  }

  private void obey() {
    if (!queued.isEmpty()) {
      EscapeCommand command = queued.removeFirst();
      moving = command instanceof EscapeCommand.Steer;
      if (command instanceof EscapeCommand.Steer(Direction direction)) {
        player.heading = direction;
      }
    }
  }

  /** Steps every enemy, and says whether one met the player or swapped cells with them. */
  private boolean stepAndCollide(List<Mover> enemies, Board board, Cell playerLeft) {
    boolean hit = false;
    for (Mover enemy : enemies) {
      Cell left = enemy.cell;
      enemy.step(board);
      hit |=
          enemy.cell.equals(player.cell)
              || (left.equals(player.cell) && enemy.cell.equals(playerLeft));
    }
    return hit;
  }
}
