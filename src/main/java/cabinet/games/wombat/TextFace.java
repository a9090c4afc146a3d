package cabinet.games.wombat;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Size;
import cabinet.api.Style;
import java.util.List;
import java.util.Optional;

/** The game in a terminal: a chart between the status line and the hints. */
final class TextFace implements Face {
  private static final Colour FUR = new Colour(180);

  private Chart chart = new DotChart();
  private Size size = Size.STANDARD;

  @Override
  public void draw(WombatState journey, Canvas canvas, Optional<Input.Pointer> pointer) {
    size = canvas.size();
    chart = canvas.hasShades() && canvas.hasUnicode() ? new DotChart() : new GlyphChart();
    if (journey.lobby.isOpen()) {
      TextLobby.draw(journey.lobby, canvas);
      return;
    }
    Hud.statusLine(
        canvas,
        "WOMBAT MAZE",
        FUR,
        Hud.item(journey.ground.maze.land().title(), journey.stage() + "/" + journey.mazes.size()),
        Hud.item("Score", journey.score()),
        Hud.item(
            "Time",
            Hud.meter(journey.clock(), WombatState.CLOCK_UNITS, 10) + " " + journey.clock()));
    canvas.text(0, 15, " " + Words.mood(journey.dingo) + " ", moodStyle(journey.dingo));
    chart.draw(
        journey,
        canvas.area(1, left(), new Size(chartRows(), Chart.WIDTH)),
        pointer.map(mouse -> tileAt(journey, mouse)));
    Hud.hints(
        canvas,
        Hud.item("Arrows", "walk"),
        Hud.item("x", "stop"),
        Hud.item("Space or click", "smash"),
        Hud.item("Esc", "pause"),
        Hud.item("F1", "help"));
    if (journey.fate != WombatState.Fate.RUNNING) {
      boolean won = journey.fate == WombatState.Fate.HOME;
      // It keeps clear of the wombat, so that the player sees what happened.
      int row = journey.wombat.spot.tile().row() > Maze.SIZE.rows() / 2 ? 3 : canvas.rows() - 7;
      Hud.banner(
          canvas,
          row,
          won ? Colour.LIME : Colour.RED,
          won ? "VICTORY!" : "GAME OVER",
          Words.verdict(journey));
    }
  }

  /** A row of cells can show two rows of tiles. A rock in either is what the player means. */
  @Override
  public Cell tileAt(WombatState journey, Input.Pointer pointer) {
    int column = Math.floorDiv(pointer.cell().column() - left(), Chart.TILE);
    List<Cell> tiles =
        chart.tileRows(pointer.cell().row() - 1, chartRows()).stream()
            .map(row -> new Cell(row, column))
            .toList();
    return tiles.stream()
        .filter(journey::canSmash)
        .findFirst()
        .or(() -> tiles.stream().filter(journey.ground::isRock).findFirst())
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
    return (size.columns() - Chart.WIDTH) / 2;
  }

  private int chartRows() {
    return size.rows() - 2;
  }
}
