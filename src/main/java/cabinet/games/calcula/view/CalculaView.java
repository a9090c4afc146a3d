package cabinet.games.calcula.view;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.LineEditor;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.Scene;
import cabinet.games.calcula.TypedLine;
import cabinet.games.calcula.text.CalculaText;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.text.Tone;
import cabinet.games.calcula.world.Hero;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The full screen: a status bar, the picture, a text box and a command line. */
public final class CalculaView implements View<CalculaState, CalculaCommand> {
  private static final int LONGEST_LINE = 70;
  private static final int TEXT_ROWS = 6;

  private final LineEditor editor = new LineEditor("", LONGEST_LINE);

  @Override
  public boolean offers(CalculaState state, Action action) {
    return CalculaActions.isOffered(state, action);
  }

  /** An arrow stands for the line that walks one step, and Enter sends what has been typed. */
  @Override
  public Optional<CalculaCommand> act(CalculaState state, Action action) {
    String line = action.direction().map(TypedLine::letter).orElseGet(() -> takeLine(state));
    return Optional.of(new CalculaCommand.Say(line));
  }

  private String takeLine(CalculaState state) {
    String line = editor.text();
    editor.clear();
    return line.isBlank() ? obvious(state) : line;
  }

  @Override
  public Optional<CalculaCommand> interpret(CalculaState state, Input input) {
    editor.handle(input);
    return Optional.empty();
  }

  /** What Enter alone stands for, so that a small child has only numbers to type. */
  private static String obvious(CalculaState state) {
    return switch (state.scene) {
      case MAP -> state.freed == null && state.land.wayToNeighbour().isPresent() ? "meet" : "map";
      case ENCOUNTER -> "fight";
      case DOOR -> "enter";
      case SHOP, BAG -> "close";
      case NAME, AGE, FIGHT, RESET, FAINTED, ENDING -> "";
    };
  }

  @Override
  public void draw(CalculaState state, Canvas canvas) {
    Canvas screen = canvas.middle(Size.STANDARD);
    Colour accent = RegionPalette.of(state.land.region).accent();
    drawStatus(state, screen, accent);
    new ScenePainter(state, screen.area(1, 0, new Size(Portrait.SIZE.rows(), screen.columns())))
        .draw();
    drawText(state, screen);
    int row = screen.rows() - 2;
    int column =
        screen.text(
            row,
            1,
            CalculaText.of(Message.key(state.scene, "label")) + " ",
            Style.of(accent).bold());
    editor.draw(
        screen.area(row, column, new Size(1, screen.columns() - column)),
        Style.of(Colour.WHITE).bold());
    Hud.hints(screen, CalculaActions.hints(state, screen.device()));
  }

  private static void drawStatus(CalculaState state, Canvas screen, Colour accent) {
    Hero hero = state.hero;
    if (state.isEnrolling()) {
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

  /** The box grows up over the picture when there is much to say, so that nothing is cut off. */
  private static void drawText(CalculaState state, Canvas screen) {
    Canvas oneRow = screen.area(0, 0, new Size(1, screen.columns() - 4));
    List<Paragraph> rows = new ArrayList<>();
    List<Paragraph> said = Paragraph.saidIn(state);
    if (state.scene == Scene.FIGHT
        && said.stream().mapToInt(line -> oneRow.wrap(line.text()).size()).sum() > TEXT_ROWS) {
      // A teacher's long working covers the blackboard, so the next question is repeated under it.
      said.add(new Paragraph(Tone.GOOD, Narrator.prompt(state)));
    }
    for (Paragraph line : said) {
      oneRow
          .wrap(ScenePainter.notation(screen, line.text()))
          .forEach(row -> rows.add(new Paragraph(line.tone(), row)));
    }
    int height = Math.clamp(rows.size(), TEXT_ROWS, screen.rows() - 5) + 2;
    Canvas box = screen.area(screen.rows() - 2 - height, 0, new Size(height, screen.columns()));
    box.clear(Colour.BLACK);
    box.border(
        Style.of(state.blow > 0 ? Colour.GREEN : state.blow < 0 ? Colour.ORANGE : Colour.SLATE));
    for (int i = 0; i < Math.min(rows.size(), height - 2); i++) {
      Paragraph row = rows.get(i);
      box.text(i + 1, 2, row.text(), styleOf(row.tone()));
      // A line of help is a command, a wide gap, and what the command does.
      int gap = row.text().indexOf("  ");
      if (row.tone() == Tone.GUIDANCE && gap > 0) {
        box.text(i + 1, 2, row.text().substring(0, gap), Style.of(Colour.YELLOW));
      }
    }
  }

  private static Style styleOf(Tone tone) {
    return switch (tone) {
      case STORY, GUIDANCE -> Style.PLAIN;
      case SPEECH -> Style.of(new Colour(223));
      case GOOD -> Style.of(Colour.LIME);
      case BAD -> Style.of(Colour.ORANGE).bold();
      case TEACHING -> Style.of(new Colour(123)).bold();
    };
  }
}
