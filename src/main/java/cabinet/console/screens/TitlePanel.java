package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.widgets.Theme;
import java.util.List;

/** The top left of the starting screen: the name in lights, and the three instructions. */
final class TitlePanel {
  private static final List<String> LETTERS =
      List.of(
          " ###  ##  ###  ### #   # #### #####",
          "#    #  # #  #  #  ##  # #      #  ",
          "#    #  # ###   #  # # # ###    #  ",
          "#    #### #  #  #  #  ## #      #  ",
          "#    #  # #  #  #  #   # #      #  ",
          " ### #  # ###  ### #   # ####   #  ");

  /** A sunset, from the top of the letters down. */
  private static final int[] GLOW = {227, 220, 214, 209, 204, 199};

  private TitlePanel() {}

  static void draw(Canvas canvas, ConsoleExtras extras) {
    if (canvas.hasUnicode()) {
      drawLetters(canvas);
    } else {
      Canvas sign = canvas.area(1, 0, new Size(3, canvas.columns()));
      sign.border(Style.of(Colour.PINK));
      sign.centred(1, "C  A  B  I  N  E  T", Theme.KEY.bold());
    }
    canvas.centred(4, "· no game is ever lost ·", Style.of(Colour.CYAN));
    instruction(canvas, 6, StartScreen.START);
    instruction(canvas, 7, StartScreen.RESUME);
    instruction(canvas, 8, StartScreen.END);
    int column = 0;
    for (ConsoleExtras.Shortcut shortcut : extras.shortcuts()) {
      column = canvas.text(10, column, shortcut.key() + " ", Theme.KEY);
      column = canvas.text(10, column, shortcut.hint() + "  ", Style.FAINT);
    }
    canvas.textBefore(
        10,
        canvas.columns(),
        canvas.cut(extras.playerName().orElse(""), canvas.columns() - column),
        Style.of(Colour.PINK));
  }

  private static void drawLetters(Canvas canvas) {
    for (int y = 0; y < LETTERS.size(); y++) {
      for (int x = 0; x < LETTERS.get(y).length(); x++) {
        if (LETTERS.get(y).charAt(x) == '#') {
          canvas.dot(y + 2, x, new Colour(GLOW[y]));
        }
      }
    }
  }

  private static void instruction(Canvas canvas, int row, Action action) {
    canvas.text(
        row,
        0,
        "Type '" + action.keys().getFirst().name() + "' to " + action.name() + " a game",
        Style.of(Colour.WHITE));
  }
}
