package cabinet.games.escape;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Hud;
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
  public Optional<EscapeCommand> act(EscapeState state, Action action) {
    if (action.equals(EscapeActions.STOP)) {
      return Optional.of(new EscapeCommand.Stop());
    }
    if (action.equals(EscapeActions.IMMORTAL)) {
      return Optional.of(new EscapeCommand.ToggleImmortality());
    }
    return action.equals(EscapeActions.LEAVE)
        ? Optional.of(new EscapeCommand.Leave())
        : action.direction().map(EscapeCommand.Steer::new);
  }

  @Override
  public Size size(EscapeState state) {
    Size board = state.board().size();
    return new Size(board.rows() + 2, board.columns()).atLeast(Size.STANDARD);
  }

  @Override
  public void draw(EscapeState state, Canvas canvas) {
    Size board = state.board().size();
    // A board that only just fits is shown whole: the hints give way first, then the status line.
    int bars = canvas.size().holds(board) ? Math.min(2, canvas.rows() - board.rows()) : 2;
    Canvas field =
        canvas.area(Math.min(1, bars), 0, new Size(canvas.rows() - bars, canvas.columns()));
    Canvas window = field.middle(board.atMost(field.size()));
    drawChase(state, window);
    if (bars > 0) {
      drawStatus(state, canvas, !window.size().equals(board));
    }
    if (bars > 1) {
      Hud.hints(canvas, ConsoleActions.after(EscapeActions.MOVING));
    }
    drawVerdict(state, field);
  }

  private static void drawChase(EscapeState state, Canvas window) {
    Chase chase = state.chase;
    Size board = state.board().size();
    Cell corner =
        new Cell(
            Math.clamp(
                chase.player.cell.row() - window.rows() / 2, 0, board.rows() - window.rows()),
            Math.clamp(
                chase.player.cell.column() - window.columns() / 2,
                0,
                board.columns() - window.columns()));
    BoardPainter.draw(window, state.board(), corner, state.levelIndex);
    Canvas world = window.area(-corner.row(), -corner.column(), board);
    chase.ships.forEach(ship -> put(world, ship, '*', SHIP));
    chase.hunters.forEach(hunter -> put(world, hunter, 'K', HUNTER));
    put(
        world,
        chase.player,
        'P',
        chase.outcome == Outcome.LOST ? CAUGHT : state.immortal ? GHOST : PLAYER);
  }

  private static void put(Canvas world, Mover mover, char glyph, Style style) {
    world.put(mover.cell.row(), mover.cell.column(), glyph, style);
  }

  private static void drawStatus(EscapeState state, Canvas canvas, boolean scrolls) {
    Campaign campaign = state.campaign();
    List<Hud.Item> figures = new ArrayList<>();
    if (scrolls) {
      figures.add(Hud.item("Goal", bearing(state.chase.player.cell, state.board().goal())));
    }
    if (campaign.scripted()) {
      figures.add(
          Hud.item(
              "Level",
              (state.levelIndex + 1)
                  + (state.endless == null ? "/" + campaign.levels().size() : "")));
      figures.add(Hud.item("Tries", state.triesLeft));
      figures.add(Hud.item("Score", state.total()));
    }
    figures.add(Hud.item("Bonus", state.chase.bonus()));
    String name =
        campaign.scripted()
            ? state.level().board().replaceFirst("(?i)\\.txt$", "").replace('-', ' ')
            : "";
    String title = state.immortal ? "Escape! (immortal)" : "Escape! " + name;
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
  private static void drawVerdict(EscapeState state, Canvas field) {
    boolean playerIsHigh = 2 * state.chase.player.cell.row() < state.board().size().rows();
    int row = playerIsHigh ? Math.max(0, field.rows() - 5) : 1;
    if (state.chase.outcome == Outcome.WON) {
      Hud.banner(
          field,
          row,
          Colour.LIME,
          "You got away!",
          Text.number(state.scores().getLast()) + " points");
    } else if (state.chase.outcome == Outcome.LOST) {
      String tries =
          state.triesLeft == 0
              ? "No tries left"
              : state.triesLeft == 1 ? "One try left" : "Two tries left";
      Hud.banner(field, row, Colour.RED, "They got you!", tries);
    }
  }
}
