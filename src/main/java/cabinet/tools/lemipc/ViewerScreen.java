package cabinet.tools.lemipc;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.games.lemipc.Battle;
import cabinet.games.lemipc.BattleScene;
import cabinet.games.lemipc.Lineup;
import cabinet.games.lemipc.TeamColours;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** The viewer on a terminal: the lobby with its countdown, and then the battle. */
final class ViewerScreen implements Screen {
  private static final int FRAME_MILLIS = 55;

  private static final int PIDS_COLUMN = 20;

  /** The digits 0 to 9 as 3 x 5 dots, a row to each octal digit. */
  private static final List<String> NUMERALS =
      List.of(
          "75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717");

  private final Console console;
  private final IpcArena arena;
  private SharedState ledger;
  private long movedAt;
  private long nextFrame = NEVER;

  ViewerScreen(Console console, IpcArena arena, SharedState ledger) {
    this.console = console;
    this.arena = arena;
    this.ledger = ledger;
  }

  void update(SharedState latest) {
    if (!ledger.hasBegun() || latest.battle().moves() != ledger.battle().moves()) {
      movedAt = console.now();
    }
    ledger = latest;
  }

  @Override
  public void draw(Canvas canvas) {
    nextFrame = NEVER;
    if (ledger.hasBegun()) {
      drawBattle(canvas);
    } else {
      drawLobby(canvas);
    }
    Hud.statusLine(
        canvas,
        "LEM-IPC  " + arena.name(),
        Colour.CYAN,
        Hud.item("Key", arena.hexKey()),
        Hud.item("Pace", ledger.paceMillis + " ms"),
        ledger.hasBegun()
            ? Hud.item("Move", ledger.battle().moves())
            : Hud.item("Players", ledger.entrants.size()));
    keys().drawHints(canvas);
  }

  private void drawBattle(Canvas canvas) {
    Battle battle = ledger.battle();
    int[] stopped = new int[Battle.MOST_TEAMS];
    for (int piece = 0; piece < battle.pieces(); piece++) {
      stopped[battle.team(piece) - 1] += battle.stands(piece) && ledger.isStopped(piece) ? 1 : 0;
    }
    List<String> captions =
        IntStream.of(stopped).mapToObj(n -> n == 0 ? "" : n + " stopped").toList();
    long age = TimeUnit.NANOSECONDS.toMillis(console.now() - movedAt);
    BattleScene scene =
        new BattleScene(
            battle, captions, ledger.turn, /* steered= */ false, age, ledger.paceMillis);
    scene.draw(canvas);
    if (scene.isMoving()) {
      nextFrame = console.after(FRAME_MILLIS);
    }
  }

  private void drawLobby(Canvas canvas) {
    long seconds = ledger.secondsLeft(console.now());
    canvas.centred(
        2, seconds > 0 ? "The game starts in" : "The players are on their way", Style.FAINT);
    drawNumber(canvas.area(4, 0, new Size(5, canvas.columns())), seconds);
    for (int team = 1; team <= Battle.MOST_TEAMS; team++) {
      drawTeam(canvas, 10 + team, team);
    }
    String option = arena.name().equals(IpcArena.USUAL) ? "" : " --arena " + arena.name();
    canvas.centred(
        19,
        canvas.cut("Join from another terminal: cabinet lemipc 1" + option, canvas.columns()),
        Style.PLAIN);
    if (!Lineup.makesAGame(ledger.teams()) && !ledger.held) {
      canvas.centred(
          20, "A game needs two teams, and two players in one of them.", Style.of(Colour.ORANGE));
    }
  }

  private void drawTeam(Canvas canvas, int row, int team) {
    List<String> pids =
        ledger.entrants.stream()
            .filter(e -> e.team() == team)
            .map(e -> Integer.toString(e.pid()))
            .toList();
    int left = TeamColours.badge(canvas, row, PIDS_COLUMN, team) + 2;
    if (pids.isEmpty()) {
      canvas.text(row, left, "nobody yet", Style.of(Colour.SLATE));
    } else {
      canvas.text(
          row,
          left,
          Text.count(pids.size(), "player"),
          Style.of(TeamColours.of(team).main()).bold());
      canvas.text(
          row,
          left + 12,
          canvas.cut("pid " + String.join(" ", pids), canvas.columns() - left - 13),
          Style.FAINT);
    }
  }

  private static void drawNumber(Canvas canvas, long number) {
    String digits = Long.toString(number);
    int left = (canvas.columns() - 8 * digits.length() + 2) / 2;
    for (int i = 0; i < digits.length(); i++) {
      String rows = NUMERALS.get(digits.charAt(i) - '0');
      for (int dot = 0; dot < 15; dot++) {
        if ((rows.charAt(dot / 3) - '0' & 4 >> dot % 3) != 0) {
          canvas.text(
              dot / 3,
              left + 8 * i + dot % 3 * 2,
              "  ",
              TeamColours.inked(number <= 3 ? Colour.ORANGE : Colour.CYAN));
        }
      }
    }
  }

  @Override
  public KeyMap keys() {
    String label = ledger.phase == SharedState.Phase.PLAYING ? "end the game" : "leave";
    return new KeyMap()
        .on(
            Action.of("leave", label, Key.of('q'), Key.ESCAPE)
                .explained("leave, which ends a game that has begun"),
            console::quit);
  }

  @Override
  public Help help() {
    return new Help(
        "lem-ipc",
        "Each piece is a process, and a lottery picks who moves. A piece dies when two pieces of one enemy team touch it. The last team standing wins. Run ipcs to see the segment, semaphores and queue under the key "
            + arena.hexKey()
            + ".");
  }

  @Override
  public long wakeAt() {
    return nextFrame;
  }

  @Override
  public void wake() {
    nextFrame = NEVER;
  }
}
