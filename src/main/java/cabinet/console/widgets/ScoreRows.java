package cabinet.console.widgets;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Outcome;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.engine.recording.Tally;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Summary;
import java.util.List;

/** The rows of a score table under their headings. */
public final class ScoreRows {
  private static final Colour[] MEDALS = {Colour.YELLOW, Colour.WHITE, Colour.ORANGE};

  private ScoreRows() {}

  /** Draws as many entries as fit, highlighting the one at the given index, if there is one. */
  public static void draw(Canvas canvas, List<Summary> entries, int highlighted) {
    columns(canvas, Style.FAINT, "#", "score", "time", "", "date");
    for (int i = 0; i < entries.size(); i++) {
      Tally tally = entries.get(i).tally();
      Style style = i < MEDALS.length ? Style.of(MEDALS[i]) : Style.PLAIN;
      columns(
          Theme.listRow(canvas, i + 1, i == highlighted),
          i == highlighted ? Theme.HIGHLIGHT : style,
          String.valueOf(i + 1),
          Text.number(tally.score()),
          Text.clock(tally.playedMillis()),
          who(entries.get(i)),
          entries.get(i).day().toString());
    }
  }

  /** A visitor's name; or, for this computer's own player, whether it was a win. */
  private static String who(Summary run) {
    return run.player() != KernelStorage.LOCAL_PLAYER
        ? run.playerName()
        : run.tally().outcome() == Outcome.WON ? "won" : "";
  }

  private static void columns(Canvas line, Style style, String... texts) {
    int[] ends = {3, 13, 21, line.columns() - 12, line.columns() - 1};
    for (int i = 0; i < ends.length; i++) {
      line.textBefore(
          0, ends[i], line.cut(texts[i], ends[i] - (i == 0 ? 0 : ends[i - 1] + 1)), style);
    }
  }
}
