package cabinet.games.wombat.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.games.wombat.Dingo;
import cabinet.games.wombat.Lobby;
import cabinet.games.wombat.Maze;
import cabinet.games.wombat.WombatState;
import java.util.List;
import java.util.Optional;

/** The game in a terminal: the maze between the status line and the hints. */
final class TextRenderer implements Renderer {
  private static final Colour FUR = new Colour(180);

  private final Animation animation;
  private TextMaze textMaze;
  private Size size = Size.STANDARD;

  TextRenderer(Animation animation) {
    this.animation = animation;
    textMaze = new HalfBlockMaze(animation);
  }

  @Override
  public void draw(WombatState state, Canvas canvas, Optional<Input.Pointer> pointer) {
    size = canvas.size();
    textMaze =
        canvas.hasShades() && canvas.hasUnicode()
            ? new HalfBlockMaze(animation)
            : new AsciiMaze(animation);
    if (state.lobby.isOpen()) {
      TextLobby.draw(state.lobby, canvas);
      return;
    }
    Hud.statusLine(
        canvas,
        "WOMBAT MAZE",
        FUR,
        Hud.item(
            WombatText.title(state.ground.maze.land()),
            state.mazeNumber() + "/" + state.mazes.size()),
        Hud.item("Score", state.score()),
        Hud.item(
            "Time", Hud.meter(state.clock(), WombatState.CLOCK_UNITS, 10) + " " + state.clock()));
    canvas.text(0, 15, " " + WombatText.mood(state.dingo) + " ", moodStyle(state.dingo));
    textMaze.draw(
        state,
        canvas.area(1, left(), new Size(textMazeRows(), TextMaze.WIDTH)),
        pointer.map(mouse -> tileAt(state, mouse)));
    Hud.hints(canvas, new Hints(canvas.device()).inMaze());
    if (state.fate != WombatState.Fate.RUNNING) {
      boolean won = state.fate == WombatState.Fate.HOME;
      // It keeps clear of the wombat, so that the player sees what happened.
      int row = state.wombat.spot.tile().row() > Maze.SIZE.rows() / 2 ? 3 : canvas.rows() - 7;
      Hud.banner(
          canvas,
          row,
          won ? Colour.LIME : Colour.RED,
          won ? "VICTORY!" : "GAME OVER",
          WombatText.verdict(state));
    }
  }

  /** A row of cells can show two rows of tiles. A rock in either is what the player means. */
  @Override
  public Cell tileAt(WombatState state, Input.Pointer pointer) {
    int column = Math.floorDiv(pointer.cell().column() - left(), TextMaze.TILE);
    List<Cell> tiles =
        textMaze.tileRows(pointer.cell().row() - 1, textMazeRows()).stream()
            .map(row -> new Cell(row, column))
            .toList();
    return tiles.stream()
        .filter(state::canSmash)
        .findFirst()
        .or(() -> tiles.stream().filter(state.ground::isRock).findFirst())
        .orElse(tiles.getFirst());
  }

  @Override
  public Optional<Lobby.Item> itemAt(Input.Pointer pointer) {
    return TextLobby.itemAt(pointer.cell(), size);
  }

  private static Style moodStyle(Dingo dingo) {
    return switch (dingo.mood) {
      case PROWLING -> Style.FAINT;
      case CHASING -> Style.of(Colour.RED).bold().inverse();
      case TRACKING, SEARCHING -> Style.of(Colour.YELLOW).bold();
    };
  }

  private int left() {
    return (size.columns() - TextMaze.WIDTH) / 2;
  }

  private int textMazeRows() {
    return size.rows() - 2;
  }
}
