package cabinet.tools.escape.editor;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Direction;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.LineEditor;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Text;
import cabinet.console.ConfirmScreen;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.Screen;
import cabinet.console.widgets.Theme;
import cabinet.games.escape.Board;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The board editor's screen: what each key and the mouse do. */
public final class BoardEditor implements Screen {
  private static final Size SMALLEST = new Size(3, 3);

  private final Console console;
  private final DraftFile file;
  private final EditorState easel;
  private final EditorView view = new EditorView();
  private boolean discarded;

  /** The new size, while it is being typed. */
  private @Nullable LineEditor sizePrompt;

  public BoardEditor(Console console, Path path) {
    this.console = console;
    file = new DraftFile(path, console::tell);
    easel = new EditorState(file.saved());
  }

  @Override
  public void handle(Input input) {
    if (input instanceof Input.Press) {
      console.dismissNotice();
    }
    if (sizePrompt != null) {
      promptForSize(sizePrompt, input);
    } else if (input instanceof Input.Pointer pointer) {
      point(pointer);
    } else if (input instanceof Input.Press(Key key)) {
      press(key);
    }
  }

  private void point(Input.Pointer pointer) {
    Cell cell = view.cellUnder(pointer);
    if (pointer.action() == Input.Pointer.Action.DOWN && easel.draft().size().contains(cell)) {
      easel.cancelStroke();
      easel.moveTo(cell);
      easel.beginStroke();
    } else if (easel.isStroking() || easel.draft().size().contains(cell)) {
      easel.moveTo(cell);
    }
    if (pointer.action() == Input.Pointer.Action.UP) {
      easel.endStroke();
    }
  }

  private void press(Key key) {
    Optional<Direction> arrow = key.direction().filter(way -> key.equals(Key.arrow(way)));
    boolean wasStroking = easel.isStroking();
    if (arrow.isPresent()) {
      easel.moveTo(easel.cursor.step(arrow.get()));
    } else if (key.equals(Key.HOME) || key.equals(Key.END)) {
      easel.moveTo(
          new Cell(easel.cursor.row(), easel.cursor.column() + (key.equals(Key.HOME) ? -10 : 10)));
    } else if (key.equals(Key.PAGE_UP) || key.equals(Key.PAGE_DOWN)) {
      easel.moveTo(
          new Cell(
              easel.cursor.row() + (key.equals(Key.PAGE_UP) ? -10 : 10), easel.cursor.column()));
    } else if (wasStroking && key.equals(Key.ESCAPE)) {
      easel.cancelStroke();
    } else {
      easel.endStroke();
      if (!wasStroking || !(key.is(' ') || key.is(Text.lower(easel.shape.name()).charAt(0)))) {
        command(key);
      }
    }
  }

  private void command(Key key) {
    switch (key.equals(Key.ESCAPE)
        ? 'q'
        : key.equals(Key.DELETE) ? 0x7f : Character.toLowerCase(key.latin().code())) {
      case ' ', '#' -> toggle(BoardDraft.WALL);
      case 'y' -> toggle(BoardDraft.START);
      case 'x' -> toggle(BoardDraft.GOAL);
      case 'z' -> toggle(BoardDraft.SPAWN);
      case 0x7f -> easel.change(easel.draft().with(List.of(easel.cursor), BoardDraft.FLOOR));
      case 'p' -> stroke(DrawingTool.PEN);
      case 'l' -> stroke(DrawingTool.LINE);
      case 'b' -> stroke(DrawingTool.BOX);
      case 'e' -> easel.erasing = !easel.erasing;
      case 'u' -> easel.undo();
      case 'n' -> easel.redo();
      case 'r' -> sizePrompt = new LineEditor("", 12);
      case 't' -> tryOut();
      case 's' -> save();
      case 'q' -> quit();
      default -> {}
    }
  }

  private void toggle(char tile) {
    easel.change(easel.draft().toggled(easel.cursor, tile));
  }

  private void stroke(DrawingTool shape) {
    easel.shape = shape;
    easel.beginStroke();
  }

  private void promptForSize(LineEditor line, Input input) {
    if (input.is(Key.ENTER) && !line.text().isBlank()) {
      easel.change(easel.draft().resized(Board.sizeFrom(line.text(), SMALLEST)));
    }
    if (input.is(Key.ENTER) || input.is(Key.ESCAPE)) {
      sizePrompt = null;
    } else {
      line.handle(input);
    }
  }

  private void tryOut() {
    if (!easel.survey().isPlayable()) {
      throw new Refusal("It cannot be played yet. " + easel.survey().verdict() + ".");
    }
    console.open(new TestPlayScreen(console, easel.draft()));
  }

  private void save() {
    file.save(easel.draft());
    console.tell(
        "Saved "
            + file.name()
            + (easel.survey().isPlayable() ? "." : ", which cannot be played yet."));
  }

  private void quit() {
    if (isSaved()) {
      console.back();
      return;
    }
    console.open(
        new ConfirmScreen(
            console,
            this,
            "Your changes to " + file.name() + " are not saved. Quit, and discard them?",
            () -> {
              discarded = true;
              console.back();
            }));
  }

  /** With no chance to ask, as on Ctrl-C or a hang-up, both the file and the changes are kept. */
  @Override
  public void close() {
    if (!isSaved() && !discarded) {
      console.tell("Your unsaved changes are in " + file.rescue(easel.draft()));
    }
  }

  private boolean isSaved() {
    return easel.draft().equals(file.saved());
  }

  @Override
  public void draw(Canvas canvas) {
    canvas.trackPointer();
    Size size = easel.draft().size();
    DraftCheck survey = easel.survey();
    Hud.statusLine(
        canvas,
        canvas.cut(file.name(), 16) + (isSaved() ? "" : "*") + "  " + survey.verdict(),
        survey.isPlayable() ? Colour.LIME : Colour.ORANGE,
        Hud.item(easel.erasing ? "Erase" : "Draw", Text.lower(easel.shape.name())),
        Hud.item(size.rows() + "x" + size.columns(), easel.cursor.toString()));
    view.draw(easel, canvas);
    if (sizePrompt != null) {
      Hud.hints(canvas, Hud.item("New size", "as ROWSxCOLUMNS:"));
      sizePrompt.draw(canvas.area(canvas.rows() - 1, 27, new Size(1, 14)), Theme.STRONG);
    } else if (easel.isStroking()) {
      Hud.hints(
          canvas,
          Hud.item("Arrows", "stretch"),
          Hud.item("Space", "finish"),
          Hud.item("Esc", "cancel"));
    } else {
      Hud.hints(
          canvas,
          Hud.item("Space", "wall"),
          Hud.item("p l b", "shapes"),
          Hud.item("y x z", "markers"),
          Hud.item("u", "undo"),
          Hud.item("t", "test"),
          Hud.item("s", "save"),
          Hud.item("q", "quit"),
          Hud.item("F1", ""));
    }
  }

  @Override
  public Help help() {
    return Help.of(
        "Board editor",
        "Dots show the shortest route. Drag the mouse to draw with the shape that you used last.",
        "Arrows",
        "move; PgUp, PgDn, Home and End go ten cells",
        "Space",
        "put a wall here, or take it away",
        "p, l, b",
        "begin a pen stroke, a line or a box; Space ends it",
        "e",
        "make strokes erase, or draw again",
        "y, x, z",
        "put the start, the goal or a spawn spot here",
        "Backspace",
        "make this cell floor",
        "r",
        "resize",
        "u, n",
        "undo, redo",
        "t",
        "test-play",
        "s, q",
        "save, quit");
  }

  @Override
  public Size size() {
    Size board = easel.draft().size();
    return new Size(board.rows() + 2, board.columns()).atLeast(Size.STANDARD);
  }
}
