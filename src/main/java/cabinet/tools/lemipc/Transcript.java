package cabinet.tools.lemipc;

import cabinet.api.Cell;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.lemipc.Battle;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A game as plain lines, one for each thing that happens, however far the viewer falls behind. */
final class Transcript {
  private final Participant seat;
  private final PrintStream out;
  private final StringBuilder lines = new StringBuilder();
  private final BitSet mourned = new BitSet();
  private final int[] targets = new int[Battle.MOST_TEAMS + 1];
  private String lobby = "";
  private boolean started;
  private int told;

  Transcript(Participant seat, PrintStream out) {
    this.seat = seat;
    this.out = out;
    Arrays.fill(targets, Battle.NOBODY);
  }

  void update(SharedState ledger) {
    if (ledger.hasBegun()) {
      tellBattle(ledger.battle());
    } else if (!ledger.isOver()) {
      tellLobby(ledger);
    }
    flush();
  }

  /** Prints the final board and the verdict. */
  void conclude(SharedState ledger) {
    if (ledger.hasBegun()) {
      line("final board");
      ledger.battle().rows().forEach(this::line);
      flush();
    }
    line(ledger.verdict());
    flush();
  }

  private void tellLobby(SharedState ledger) {
    if (lobby.isEmpty()) {
      line("arena " + Text.printable(seat.arena().name()) + " (key " + seat.arena().hexKey() + ")");
    }
    long seconds = ledger.secondsLeft(System.nanoTime());
    String now =
        "lobby "
            + Text.count(ledger.entrants.size(), "player")
            + (seconds > 0 ? ", starts in " + seconds + " s" : "");
    if (!now.equals(lobby)) {
      lobby = now;
      line(now);
    }
  }

  private void tellBattle(Battle battle) {
    if (!started) {
      started = true;
      tellStart(battle);
    }
    tellFallen(battle);
    told = Math.max(told, battle.moves() - SharedMemory.CHRONICLE_MOVES);
    while (told < battle.moves()) {
      LoggedMove move = seat.premises().segment().move(battle, ++told);
      line(move.line(told, battle.team(move.piece())));
      tellFallen(battle);
    }
    for (int team = 1; team <= Battle.MOST_TEAMS; team++) {
      int target = battle.target(team);
      if (target != targets[team] && target != Battle.NOBODY && battle.heads(team) > 0) {
        targets[team] = target;
        line("target of team " + team + ": " + describe(battle, target));
      }
    }
  }

  /** The game may be well under way by now, so the first board is found by walking back. */
  private void tellStart(Battle battle) {
    Cell[] cells = IntStream.range(0, battle.pieces()).mapToObj(battle::cell).toArray(Cell[]::new);
    for (int number = battle.moves(); number > 0; number--) {
      LoggedMove move = seat.premises().segment().move(battle, number);
      cells[move.piece()] = move.from();
    }
    int[] teams = IntStream.range(0, battle.pieces()).map(battle::team).toArray();
    line("start " + battle.side() + " x " + battle.side());
    Battle.of(battle.side(), teams, List.of(cells)).rows().forEach(this::line);
  }

  /** Kills come with their move, and so before those who left after it. */
  private void tellFallen(Battle battle) {
    for (boolean killed : new boolean[] {true, false}) {
      for (int piece = 0; piece < battle.pieces(); piece++) {
        boolean due = !battle.stands(piece) && battle.fellAt(piece) <= told && !mourned.get(piece);
        if (due && killed == (battle.killer(piece) != 0)) {
          mourned.set(piece);
          line(
              killed
                  ? "kill " + describe(battle, piece) + " by team " + battle.killer(piece)
                  : "left " + describe(battle, piece));
        }
      }
    }
  }

  private static String describe(Battle battle, int piece) {
    return "team " + battle.team(piece) + " at " + Battle.name(battle.cell(piece));
  }

  private void line(String line) {
    lines.append(line).append('\n');
  }

  private void flush() {
    out.print(lines);
    lines.setLength(0);
    if (out.checkError()) {
      throw new Refusal("Nobody reads the viewer's output any more, so the game is off.");
    }
  }
}
