package cabinet.games.escape;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Outcome;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.api.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Escape! on the screen. A board that does not fit scrolls, with the player kept in the middle. */
final class EscapeView implements View<EscapeState, EscapeCommand> {
  private static final Style PLAYER = Style.of(Colour.YELLOW).on(Colour.BLACK).bold().inverse();
  private static final Style GHOST = Style.of(Colour.WHITE).on(Colour.BLACK).bold().inverse();
  private static final Style CAUGHT = Style.of(Colour.RED).on(Colour.BLACK).bold().inverse();
  private static final Style SHIP = Style.of(new Colour(87)).on(BoardPainter.FLOOR).bold();
  private static final Style HUNTER = Style.of(Colour.RED).on(BoardPainter.FLOOR).bold();

  @Override
  public Optional<EscapeCommand> interpret(EscapeState getaway, Input input) {
    if (input.is('r')) {
      return Optional.of(new EscapeCommand.Stop());
    }
    if (input.is('i')) {
      return Optional.of(new EscapeCommand.ToggleImmortality());
    }
    return input.is('y')
        ? Optional.of(new EscapeCommand.Leave())
        : input.direction().map(EscapeCommand.Steer::new);
  }

  @Override
  public Size size(EscapeState getaway) {
    Size board = getaway.board().size();
    return new Size(board.rows() + 2, board.columns()).atLeast(Size.STANDARD);
  }

  @Override
  public void draw(EscapeState getaway, Canvas canvas) {
    Size board = getaway.board().size();
    // A board that only just fits is shown whole: the hints give way first, then the status line.
    int bars = canvas.size().holds(board) ? Math.min(2, canvas.rows() - board.rows()) : 2;
    Canvas field =
        canvas.area(Math.min(1, bars), 0, new Size(canvas.rows() - bars, canvas.columns()));
    Canvas window = field.middle(board.atMost(field.size()));
    drawChase(getaway, window);
    if (bars > 0) {
      drawStatus(getaway, canvas, !window.size().equals(board));
    }
    if (bars > 1) {
      Hud.hints(
          canvas,
          Hud.item("Arrows", "steer"),
          Hud.item("r", "stop"),
          Hud.item("Esc", "pause"),
          Hud.item("F1", "help"));
    }
    drawVerdict(getaway, field);
  }

  private static void drawChase(EscapeState getaway, Canvas window) {
    Chase chase = getaway.chase;
    Size board = getaway.board().size();
    Cell corner =
        new Cell(
            Math.clamp(
                chase.player.cell.row() - window.rows() / 2, 0, board.rows() - window.rows()),
            Math.clamp(
                chase.player.cell.column() - window.columns() / 2,
                0,
                board.columns() - window.columns()));
    BoardPainter.draw(window, getaway.board(), corner, getaway.levelIndex);
    Canvas world = window.area(-corner.row(), -corner.column(), board);
    chase.ships.forEach(ship -> put(world, ship, '*', SHIP));
    chase.hunters.forEach(hunter -> put(world, hunter, 'K', HUNTER));
    put(
        world,
        chase.player,
        'P',
        chase.outcome == Outcome.LOST ? CAUGHT : getaway.immortal ? GHOST : PLAYER);
  }

  private static void put(Canvas world, Mover mover, char glyph, Style style) {
    world.put(mover.cell.row(), mover.cell.column(), glyph, style);
  }

  private static void drawStatus(EscapeState getaway, Canvas canvas, boolean scrolls) {
    Campaign campaign = getaway.campaign();
    List<Hud.Item> figures = new ArrayList<>();
    if (scrolls) {
      figures.add(Hud.item("Goal", bearing(getaway.chase.player.cell, getaway.board().goal())));
    }
    if (campaign.scripted()) {
      figures.add(
          Hud.item(
              "Level",
              (getaway.levelIndex + 1)
                  + (getaway.endless == null ? "/" + campaign.levels().size() : "")));
      figures.add(Hud.item("Tries", getaway.triesLeft));
      figures.add(Hud.item("Score", getaway.total()));
    }
    figures.add(Hud.item("Bonus", getaway.chase.bonus()));
    String name =
        campaign.scripted()
            ? getaway.level().board().replaceFirst("(?i)\\.txt$", "").replace('-', ' ')
            : "";
    String title = getaway.immortal ? "Escape! (immortal)" : "Escape! " + name;
    Hud.statusLine(canvas, title, Colour.CYAN, figures.toArray(Hud.Item[]::new));
  }

  /** Which way a goal that may be out of sight lies, and how far. */
  private static String bearing(Cell from, Cell to) {
    int down = to.row() - from.row();
    int across = to.column() - from.column();
    return (down < 0 ? "↑" : "↓")
        + Math.abs(down)
        + " "
        + (across < 0 ? "←" : "→")
        + Math.abs(across);
  }

  /** The banner goes in the half of the field where the player is not. */
  private static void drawVerdict(EscapeState getaway, Canvas field) {
    boolean playerIsHigh = 2 * getaway.chase.player.cell.row() < getaway.board().size().rows();
    int row = playerIsHigh ? Math.max(0, field.rows() - 5) : 1;
    if (getaway.chase.outcome == Outcome.WON) {
      Hud.banner(
          field,
          row,
          Colour.LIME,
          "You got away!",
          Text.number(getaway.scores().getLast()) + " points");
    } else if (getaway.chase.outcome == Outcome.LOST) {
      String tries =
          getaway.triesLeft == 0
              ? "No tries left"
              : getaway.triesLeft == 1 ? "One try left" : "Two tries left";
      Hud.banner(field, row, Colour.RED, "They got you!", tries);
    }
  }
}
