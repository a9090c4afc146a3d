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
  private final Participant participant;
  private final PrintStream out;
  private final StringBuilder lines = new StringBuilder();
  private final BitSet reported = new BitSet();
  private final int[] targets = new int[Battle.MOST_TEAMS + 1];
  private String lobby = "";
  private boolean started;
  private int printed;

  Transcript(Participant participant, PrintStream out) {
    this.participant = participant;
    this.out = out;
    Arrays.fill(targets, Battle.NOBODY);
  }

  void update(SharedState state) {
    if (state.hasBegun()) {
      printBattle(state.battle());
    } else if (!state.isOver()) {
      printLobby(state);
    }
    flush();
  }

  /** Prints the final board and the verdict. */
  void conclude(SharedState state) {
    if (state.hasBegun()) {
      line("final board");
      state.battle().rows().forEach(this::line);
      flush();
    }
    line(state.verdict());
    flush();
  }

  private void printLobby(SharedState state) {
    if (lobby.isEmpty()) {
      line(
          "arena "
              + Text.printable(participant.arena().name())
              + " (key "
              + participant.arena().hexKey()
              + ")");
    }
    long seconds = state.secondsLeft(System.nanoTime());
    String now =
        "lobby "
            + Text.count(state.entrants.size(), "player")
            + (seconds > 0 ? ", starts in " + seconds + " s" : "");
    if (!now.equals(lobby)) {
      lobby = now;
      line(now);
    }
  }

  private void printBattle(Battle battle) {
    if (!started) {
      started = true;
      printStart(battle);
    }
    printFallen(battle);
    printed = Math.max(printed, battle.moves() - SharedMemory.LOG_MOVES);
    while (printed < battle.moves()) {
      LoggedMove move = participant.objects().segment().move(battle, ++printed);
      line(move.line(printed, battle.team(move.piece())));
      printFallen(battle);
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
  private void printStart(Battle battle) {
    Cell[] cells = IntStream.range(0, battle.pieces()).mapToObj(battle::cell).toArray(Cell[]::new);
    for (int number = battle.moves(); number > 0; number--) {
      LoggedMove move = participant.objects().segment().move(battle, number);
      cells[move.piece()] = move.from();
    }
    int[] teams = IntStream.range(0, battle.pieces()).map(battle::team).toArray();
    line("start " + battle.side() + " x " + battle.side());
    Battle.of(battle.side(), teams, List.of(cells)).rows().forEach(this::line);
  }

  /** Kills come with their move, and so before those who left after it. */
  private void printFallen(Battle battle) {
    for (boolean killed : new boolean[] {true, false}) {
      for (int piece = 0; piece < battle.pieces(); piece++) {
        boolean due =
            !battle.stands(piece) && battle.fellAt(piece) <= printed && !reported.get(piece);
        if (due && killed == (battle.killer(piece) != 0)) {
          reported.set(piece);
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
