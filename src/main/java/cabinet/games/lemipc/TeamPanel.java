package cabinet.games.lemipc;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The panel beside the board: whose turn it is, each team's heads and target, and who has fallen.
 */
final class TeamPanel {
  private static final int WARNING_MOVES = 100;
  private static final int LONGEST_METER = 10;

  private final BattleScene scene;
  private final Battle battle;
  private final Canvas canvas;

  TeamPanel(BattleScene scene, Canvas room) {
    this.scene = scene;
    battle = scene.battle();
    canvas = room.area(1, 1, new Size(room.rows() - 1, room.columns() - 2));
  }

  void paint() {
    paintHeadline();
    int[] teams =
        IntStream.range(0, battle.pieces()).map(battle::team).distinct().sorted().toArray();
    int row = 2;
    for (int team : teams) {
      paintTeam(row, team);
      row += teams.length <= 4 ? 3 : 2;
    }
    int legend = canvas.rows() - (teams.length <= 4 ? 4 : 0);
    paintFallen(canvas.area(row, 0, new Size(legend - row, canvas.columns())));
    if (teams.length <= 4) {
      paintLegend(legend + 1);
    }
  }

  private void paintHeadline() {
    int winner = battle.winner();
    if (battle.isOver()) {
      Style style = TeamColours.inked(winner == 0 ? Colour.SILVER : TeamColours.of(winner).main());
      canvas.area(0, 0, new Size(1, canvas.columns())).fill(' ', style);
      canvas.centred(0, winner == 0 ? "A DRAW" : "TEAM " + winner + " WINS", style);
    } else if (scene.turn() != Battle.NOBODY) {
      int team = battle.team(scene.turn());
      String cell = Battle.name(battle.cell(scene.turn()));
      if (scene.steered()) {
        canvas
            .area(0, 0, new Size(1, canvas.columns()))
            .fill(' ', TeamColours.inked(Colour.YELLOW));
        canvas.centred(0, "YOUR MOVE: " + cell, TeamColours.inked(Colour.YELLOW));
      } else {
        int end = canvas.text(0, 0, "Next: ", Style.FAINT);
        canvas.text(0, end, "team " + team + " at " + cell, Style.of(TeamColours.of(team).main()));
      }
      if (battle.patience() <= WARNING_MOVES) {
        canvas.text(
            1, 0, "A draw in " + Text.count(battle.patience(), "move"), Style.of(Colour.ORANGE));
      }
    }
  }

  private void paintTeam(int row, int team) {
    int heads = battle.heads(team);
    int began =
        (int) IntStream.range(0, battle.pieces()).filter(p -> battle.team(p) == team).count();
    int left = TeamColours.badge(canvas, row, 0, team) + 1;
    Style colour = Style.of(heads == 0 ? Colour.SLATE : TeamColours.of(team).main());
    int end =
        canvas.text(row, left, Hud.meter(heads, began, Math.min(began, LONGEST_METER)), colour);
    canvas.text(row, end + 1, Integer.toString(heads), colour.bold());
    canvas.textBefore(row, canvas.columns(), scene.captions().get(team - 1), Style.FAINT);
    int target = battle.target(team);
    if (heads < 2) {
      canvas.text(row + 1, left, heads == 0 ? "wiped out" : "alone: cannot kill", Style.FAINT);
    } else if (target != Battle.NOBODY) {
      end = canvas.text(row + 1, left, "hunts ", Style.FAINT);
      String prey = "[" + battle.team(target) + "] at " + Battle.name(battle.cell(target));
      canvas.text(row + 1, end, prey, Style.of(TeamColours.of(battle.team(target)).main()));
    }
  }

  /** The latest to fall comes first. */
  private void paintFallen(Canvas list) {
    List<Integer> fallen =
        IntStream.range(0, battle.pieces())
            .filter(piece -> !scene.shows(piece))
            .boxed()
            .sorted(Comparator.comparingInt(battle::fellAt).reversed())
            .limit(Math.max(0, list.rows() - 1))
            .toList();
    list.text(0, 0, "─".repeat(list.columns()), Style.of(Colour.SLATE));
    for (int i = 0; i < fallen.size(); i++) {
      int piece = fallen.get(i);
      Style words = battle.justKilled(piece) ? Style.of(Colour.WHITE).bold() : Style.FAINT;
      int killer = battle.killer(piece);
      int end = 0;
      if (killer != 0) {
        end = list.text(i + 1, digit(list, i + 1, 0, killer), " killed ", words);
      }
      end = digit(list, i + 1, end, battle.team(piece));
      list.text(
          i + 1, end, (killer == 0 ? " left " : " at ") + Battle.name(battle.cell(piece)), words);
      list.textBefore(i + 1, list.columns(), "#" + battle.fellAt(piece), Style.of(Colour.SLATE));
    }
  }

  private static int digit(Canvas list, int row, int column, int team) {
    return list.text(
        row, column, Integer.toString(team), Style.of(TeamColours.of(team).main()).bold());
  }

  private void paintLegend(int row) {
    canvas.text(row, 0, "× a pair kills here", Style.FAINT);
    canvas.text(
        row + 1,
        0,
        scene.steered() ? "★ a kill   ! your death" : "[ ] hunted   † fallen",
        Style.FAINT);
  }
}
