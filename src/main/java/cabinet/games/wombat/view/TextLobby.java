package cabinet.games.wombat.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.games.wombat.Lobby;
import java.util.List;
import java.util.Optional;

/** The menu and the instructions in a terminal. */
final class TextLobby {
  private static final int MENU_TOP = 16;
  private static final int MENU_WIDTH = 22;
  private static final Style HEADING = Style.of(Colour.YELLOW).bold();

  private static final String LOGO =
      """
      g...g..gg..g...g.ggg...gg..ggggg...g...g..gg..gggg.gggg
      g...g.g..g.gg.gg.g..g.g..g...g.....gg.gg.g..g....g.g...
      g.g.g.g..g.g.g.g.ggg..gggg...g.....g.g.g.gggg..gg..ggg.
      o.o.o.o..o.o...o.o..o.o..o...o.....o...o.o..o.o....o...
      .o.o...oo..o...o.ooo..o..o...o.....o...o.o..o.oooo.oooo
      """;

  private static final String CHASE =
      """
      ..............o..o..................................
      ..............oooo..................................
      c............ooooooo................................
      co...........oookooon.......................d...d...
      .oo.ooooooooooooocccc...............llllll.dllllld..
      ..oooooooooooooocc................llllllllllllllll..
      ...ooooooooooooccc...............lllllllllllllkllln.
      ...oooccccccooocc................lllllllllllllllccn.
      ..ooo.........ooo................dllllllllllllcccc..
      .oo.oo.......oo.oo................ddddddddddddd.....
      cc...cc.....cc...cc...............dd.dd...dd.dd.....
      """;

  private TextLobby() {}

  static Optional<Lobby.Item> itemAt(Cell cell, Size canvas) {
    int row = cell.row() - (canvas.rows() - Size.STANDARD.rows()) / 2 - MENU_TOP;
    int column = cell.column() - (canvas.columns() - MENU_WIDTH) / 2;
    boolean inside =
        new Size(2 * Lobby.Item.ALL.size(), MENU_WIDTH).contains(new Cell(row, column));
    return inside ? Optional.of(Lobby.Item.ALL.get(row / 2)) : Optional.empty();
  }

  static void draw(Lobby lobby, Canvas canvas) {
    Canvas page = canvas.middle(new Size(Size.STANDARD.rows(), canvas.columns()));
    Hints hints = new Hints(canvas.device());
    if (lobby.page == Lobby.Page.INSTRUCTIONS) {
      instructions(page, hints);
      Hud.hints(canvas, hints.onInstructions());
    } else {
      menu(lobby, page);
      Hud.hints(canvas, hints.onMenu());
    }
  }

  private static void menu(Lobby lobby, Canvas page) {
    if (page.hasUnicode()) {
      page.backdrop(
          LOGO,
          scenery -> {
            picture(scenery, 4, LOGO);
            picture(scenery, 14, CHASE);
          });
    } else {
      Hud.banner(page, 6, Colour.YELLOW, "WOMBAT MAZE");
      page.centred(11, "~D~     (O)   =W>", Style.PLAIN);
    }
    page.centred(14, "Three mazes. One clock. One hungry dingo.", Style.FAINT);
    int row = MENU_TOP;
    for (Lobby.Item item : Lobby.Item.ALL) {
      Canvas line = page.area(row, (page.columns() - MENU_WIDTH) / 2, new Size(1, MENU_WIDTH));
      Style style = item == lobby.highlighted ? HEADING.inverse() : Style.PLAIN;
      line.fill(' ', style);
      line.centred(0, WombatText.label(item), style);
      row += 2;
    }
  }

  private static void instructions(Canvas page, Hints hints) {
    page.centred(2, "HOW TO PLAY", HEADING);
    page.centred(4, WombatText.AIM, Style.PLAIN);
    Canvas lessons = page.middle(new Size(page.rows(), 52));
    lesson(lessons, 7, "WALK", hints.walking());
    lesson(lessons, 11, "SMASH", hints.smashing());
    lesson(lessons, 15, "HIDE", WombatText.HIDING);
    lesson(lessons, 19, "HURRY", WombatText.HURRYING);
  }

  private static void lesson(Canvas page, int row, String verb, List<String> lines) {
    page.text(row, 2, verb, HEADING);
    page.text(row, 11, lines.getFirst(), Style.PLAIN);
    page.text(row + 1, 11, lines.getLast(), Style.PLAIN);
  }

  private static void picture(Canvas page, int top, String drawing) {
    List<String> rows = Text.lines(drawing).toList();
    int left = (page.columns() - rows.getFirst().length()) / 2;
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        page.dot(top + y, left + x, colourOf(rows.get(y).charAt(x)));
      }
    }
  }

  private static Colour colourOf(char letter) {
    return switch (letter) {
      case 'g' -> Colour.YELLOW;
      case 'o' -> Colour.ORANGE;
      case 'c' -> new Colour(223);
      case 'l' -> new Colour(137);
      case 'd' -> new Colour(95);
      case 'n' -> Colour.SLATE;
      default -> Colour.BLACK;
    };
  }
}
