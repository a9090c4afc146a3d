package cabinet.games.calcula;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.LineEditor;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The full screen: a status bar, the stage, a text box and a command line. */
final class CalculaView implements View<CalculaState, CalculaCommand> {
  private static final int LONGEST_LINE = 70;
  private static final int TEXT_ROWS = 6;

  private final LineEditor editor = new LineEditor("", LONGEST_LINE);

  @Override
  public Optional<CalculaCommand> interpret(CalculaState quest, Input input) {
    if (input.is(Key.ENTER)) {
      String line = editor.text();
      editor.clear();
      return Optional.of(line.isBlank() ? obvious(quest) : line).map(CalculaCommand.Say::new);
    }
    for (Direction way : Direction.ALL) {
      if (input.is(Key.arrow(way)) && quest.scene == Scene.MAP) {
        return Optional.of(new CalculaCommand.Say(Phrase.letter(way)));
      }
    }
    editor.handle(input);
    return Optional.empty();
  }

  /** What Enter alone stands for, so that a small child has only numbers to type. */
  private static String obvious(CalculaState quest) {
    return switch (quest.scene) {
      case MAP -> quest.freed == null && quest.land.wayToNeighbour().isPresent() ? "meet" : "map";
      case ENCOUNTER -> "fight";
      case DOOR -> "enter";
      case SHOP, BAG -> "close";
      case NAME, AGE, FIGHT, RESET, FAINTED, ENDING -> "";
    };
  }

  @Override
  public void draw(CalculaState quest, Canvas canvas) {
    Canvas screen = canvas.middle(Size.STANDARD);
    Colour accent = Palette.of(quest.land.region).accent();
    drawStatus(quest, screen, accent);
    new Stage(quest, screen.area(1, 0, new Size(Portrait.SIZE.rows(), screen.columns()))).draw();
    drawText(quest, screen);
    int row = screen.rows() - 2;
    int column =
        screen.text(
            row, 1, Words.of(Words.key(quest.scene, "label")) + " ", Style.of(accent).bold());
    editor.draw(
        screen.area(row, column, new Size(1, screen.columns() - column)),
        Style.of(Colour.WHITE).bold());
    Hud.hints(
        screen,
        Words.lines(quest.freed == null ? Words.key(quest.scene, "keys") : "map.onward").stream()
            .map(key -> key.split(" = ", 2))
            .map(key -> Hud.item(key[0], key[1]))
            .toArray(Hud.Item[]::new));
  }

  private static void drawStatus(CalculaState quest, Canvas screen, Colour accent) {
    Hero hero = quest.hero;
    if (quest.isEnrolling()) {
      Hud.statusLine(screen, "CALCULA", accent);
      return;
    }
    Hud.statusLine(
        screen,
        "CALCULA",
        accent,
        Hud.item(
            "Health",
            Hud.meter(hero.health, hero.fullHealth(), 10)
                + " "
                + hero.health
                + "/"
                + hero.fullHealth()),
        Hud.item("Coins", hero.coins),
        Hud.item("Exp", hero.experience),
        Hud.item("Level", hero.level()));
  }

  /** The box grows up over the stage when there is much to say, so that nothing is cut off. */
  private static void drawText(CalculaState quest, Canvas screen) {
    Canvas ruler = screen.area(0, 0, new Size(1, screen.columns() - 4));
    List<Line> rows = new ArrayList<>();
    List<Line> said = new ArrayList<>(quest.said);
    if (quest.scene == Scene.FIGHT
        && said.stream().mapToInt(line -> ruler.wrap(line.text()).size()).sum() > TEXT_ROWS) {
      // A teacher's long working covers the blackboard, so the next question is repeated under it.
      said.add(new Line(Line.Tone.GOOD, Narrator.prompt(quest)));
    }
    for (Line line : said) {
      ruler
          .wrap(Stage.notation(screen, line.text()))
          .forEach(row -> rows.add(new Line(line.tone(), row)));
    }
    int height = Math.clamp(rows.size(), TEXT_ROWS, screen.rows() - 5) + 2;
    Canvas box = screen.area(screen.rows() - 2 - height, 0, new Size(height, screen.columns()));
    box.clear(Colour.BLACK);
    box.border(
        Style.of(quest.blow > 0 ? Colour.GREEN : quest.blow < 0 ? Colour.ORANGE : Colour.SLATE));
    for (int i = 0; i < Math.min(rows.size(), height - 2); i++) {
      Line row = rows.get(i);
      box.text(i + 1, 2, row.text(), styleOf(row.tone()));
      // A line of help is a command, a wide gap, and what the command does.
      int gap = row.text().indexOf("  ");
      if (row.tone() == Line.Tone.GUIDANCE && gap > 0) {
        box.text(i + 1, 2, row.text().substring(0, gap), Style.of(Colour.YELLOW));
      }
    }
  }

  private static Style styleOf(Line.Tone tone) {
    return switch (tone) {
      case STORY, GUIDANCE -> Style.PLAIN;
      case SPEECH -> Style.of(new Colour(223));
      case GOOD -> Style.of(Colour.LIME);
      case BAD -> Style.of(Colour.ORANGE).bold();
      case TEACHING -> Style.of(new Colour(123)).bold();
    };
  }
}
