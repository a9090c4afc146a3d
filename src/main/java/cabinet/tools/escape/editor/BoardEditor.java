package cabinet.tools.escape.editor;

import static java.util.Objects.requireNonNull;

import cabinet.api.Action;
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
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.Theme;
import cabinet.games.escape.Board;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The board editor's screen: what each key and the mouse do. */
public final class BoardEditor implements Screen {
  private static final Size SMALLEST = new Size(3, 3);
  private static final int JUMP = 10;
  private static final String MARKERS = "put the start, the goal or a spawn spot here";
  private static final String HISTORY = "undo, redo";
  private static final Action WALL =
      Action.of("wall", "wall", Key.SPACE, Key.of('#'))
          .explained("put a wall here, or take it away");
  private static final Action START = Action.of("start", "mark", Key.of('y')).explained(MARKERS);
  private static final Action GOAL = Action.of("goal", "mark", Key.of('x')).explained(MARKERS);
  private static final Action SPAWN = Action.of("spawn", "mark", Key.of('z')).explained(MARKERS);
  private static final Action ERASE =
      ScreenActions.unhinted("erase", "make strokes erase, or draw again", Key.of('e'));
  private static final Action FLOOR =
      ScreenActions.unhinted("floor", "make this cell floor", Key.BACKSPACE, Key.DELETE);
  private static final Action RESIZE = ScreenActions.unhinted("resize", "resize", Key.of('r'));
  private static final Action UNDO = Action.of("undo", "undo", Key.of('u')).explained(HISTORY);
  private static final Action REDO = ScreenActions.unhinted("redo", HISTORY, Key.of('n'));
  private static final Action TEST = Action.of("test", "test", Key.of('t')).explained("test-play");
  private static final Action SAVE = Action.of("save", "save", Key.of('s'));
  private static final Action QUIT = Action.of("quit", "quit", Key.of('q'), Key.ESCAPE);
  private static final Action ACCEPT = Action.of("accept", "", Key.ENTER).explained("resize");

  private final Console console;
  private final DraftFile file;
  private final EditorState state;
  private final EditorView view = new EditorView();
  private boolean discarded;

  /** The new size, while it is being typed. */
  private @Nullable LineEditor sizePrompt;

  public BoardEditor(Console console, Path path) {
    this.console = console;
    file = new DraftFile(path, console::tell);
    state = new EditorState(file.saved());
  }

  @Override
  public KeyMap keys() {
    LineEditor prompt = sizePrompt;
    KeyMap keys =
        prompt != null
            ? new KeyMap()
                .on(ACCEPT, () -> resize(prompt.text()))
                .on(ScreenActions.CANCEL, () -> {})
                .then(() -> sizePrompt = null)
            : state.isStroking() ? strokeKeys() : moves("").and(commands());
    return keys.after(console::dismissNotice);
  }

  private KeyMap strokeKeys() {
    return moves("stretch")
        .on(Action.of("finish", "finish", Key.SPACE, keyOf(state.shape)), state::endStroke)
        .on(ScreenActions.CANCEL, state::cancelStroke);
  }

  private KeyMap moves(String label) {
    KeyMap keys = new KeyMap();
    Map<Direction, Key> jumps =
        Map.of(
            Direction.NORTH,
            Key.PAGE_UP,
            Direction.SOUTH,
            Key.PAGE_DOWN,
            Direction.WEST,
            Key.HOME,
            Direction.EAST,
            Key.END);
    for (Direction way : Direction.ALL) {
      keys.on(
          Action.of("move", label, Key.arrow(way)).explained("move"),
          () -> state.moveTo(state.cursor.step(way)));
    }
    for (Direction way : Direction.ALL) {
      keys.on(
          ScreenActions.unhinted("jump", "move ten cells", requireNonNull(jumps.get(way))),
          () ->
              state.moveTo(
                  new Cell(
                      state.cursor.row() + JUMP * way.rows(),
                      state.cursor.column() + JUMP * way.columns())));
    }
    return keys;
  }

  private KeyMap commands() {
    KeyMap keys = new KeyMap().on(WALL, () -> toggle(BoardDraft.WALL));
    for (DrawingTool tool : DrawingTool.values()) {
      keys.on(
          Action.of("stroke", "draw", keyOf(tool)).explained("begin a pen stroke, a line or a box"),
          () -> stroke(tool));
    }
    return keys.on(ERASE, () -> state.erasing = !state.erasing)
        .on(START, () -> toggle(BoardDraft.START))
        .on(GOAL, () -> toggle(BoardDraft.GOAL))
        .on(SPAWN, () -> toggle(BoardDraft.SPAWN))
        .on(FLOOR, () -> state.change(state.draft().with(List.of(state.cursor), BoardDraft.FLOOR)))
        .on(RESIZE, () -> sizePrompt = new LineEditor("", 12))
        .on(UNDO, state::undo)
        .on(REDO, state::redo)
        .on(TEST, this::tryOut)
        .on(SAVE, this::save)
        .on(QUIT, this::quit);
  }

  private static Key keyOf(DrawingTool tool) {
    return Key.of(Text.lower(tool.name()).charAt(0));
  }

  @Override
  public void handle(Input input) {
    if (sizePrompt != null) {
      sizePrompt.handle(input);
    } else if (input instanceof Input.Pointer pointer) {
      point(pointer);
    } else if (input instanceof Input.Press) {
      // Any other key ends a stroke, and then does what it usually does.
      state.endStroke();
      commands().handle(input);
    }
  }

  private void point(Input.Pointer pointer) {
    Cell cell = view.cellUnder(pointer);
    if (pointer.action() == Input.Pointer.Action.DOWN && state.draft().size().contains(cell)) {
      state.cancelStroke();
      state.moveTo(cell);
      state.beginStroke();
    } else if (state.isStroking() || state.draft().size().contains(cell)) {
      state.moveTo(cell);
    }
    if (pointer.action() == Input.Pointer.Action.UP) {
      state.endStroke();
    }
  }

  private void toggle(char tile) {
    state.change(state.draft().toggled(state.cursor, tile));
  }

  private void stroke(DrawingTool shape) {
    state.shape = shape;
    state.beginStroke();
  }

  private void resize(String typed) {
    if (!typed.isBlank()) {
      state.change(state.draft().resized(Board.sizeFrom(typed, SMALLEST)));
    }
  }

  private void tryOut() {
    if (!state.check().isPlayable()) {
      throw new Refusal("It cannot be played yet. " + state.check().verdict() + ".");
    }
    console.open(new TestPlayScreen(console, state.draft()));
  }

  private void save() {
    file.save(state.draft());
    console.tell(
        "Saved "
            + file.name()
            + (state.check().isPlayable() ? "." : ", which cannot be played yet."));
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
      console.tell("Your unsaved changes are in " + file.rescue(state.draft()));
    }
  }

  private boolean isSaved() {
    return state.draft().equals(file.saved());
  }

  @Override
  public void draw(Canvas canvas) {
    canvas.trackPointer();
    Size size = state.draft().size();
    DraftCheck check = state.check();
    Hud.statusLine(
        canvas,
        canvas.cut(file.name(), 16) + (isSaved() ? "" : "*") + "  " + check.verdict(),
        check.isPlayable() ? Colour.LIME : Colour.ORANGE,
        Hud.item(state.erasing ? "Erase" : "Draw", Text.lower(state.shape.name())),
        Hud.item(size.rows() + "x" + size.columns(), state.cursor.toString()));
    view.draw(state, canvas);
    if (sizePrompt != null) {
      Hud.hints(canvas, Hud.item("New size", "as ROWSxCOLUMNS:"));
      sizePrompt.draw(canvas.area(canvas.rows() - 1, 27, new Size(1, 14)), Theme.STRONG);
    } else {
      keys().drawHints(canvas);
    }
  }

  @Override
  public Help help() {
    return new Help(
        "Board editor",
        "Dots show the shortest route. Drag the mouse to draw with the shape that you used last.");
  }

  @Override
  public Size size() {
    Size board = state.draft().size();
    return new Size(board.rows() + 2, board.columns()).atLeast(Size.STANDARD);
  }
}
