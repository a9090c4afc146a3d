package cabinet.games.ghosts;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Hud;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.View;
import cabinet.kit.Effects;
import cabinet.kit.Field;
import cabinet.kit.Figure;
import java.util.List;
import java.util.Optional;

/** Draws the maze with corridors three dots wide and walls of one. */
final class GhostHunterView implements View<GhostHunterState, Direction> {
  private static final List<Colour> WALLS = List.of(new Colour(26), new Colour(91), new Colour(30));
  private static final Colour MASONRY = new Colour(234);
  private static final Colour CRUMB = new Colour(223);
  private static final int BLINKING_TICKS = GhostHunter.PACE.ticksIn(2000);

  /** Facing north, east, south and west. */
  private static final List<Figure> OPEN_MOUTHS =
      List.of(
          new Figure("# #|# #| # ", "(v)"),
          new Figure(" ##|#  | ##", "(< "),
          new Figure(" # |# #|# #", "(^)"),
          new Figure("## |  #|## ", " >)"));

  private static final Figure SHUT_MOUTH = new Figure("###|###|###", "(-)");
  private static final Figure GHOST = new Figure("###|0#0|# #", "/A\\", Colour.WHITE);
  private static final Figure GHOST_STRIDING = new Figure("###|0#0|###", "/A\\", Colour.WHITE);
  private static final Figure FRIGHTENED = new Figure("###|0#0|# #", "~a~", Colour.PINK);
  private static final Figure FALLEN = new Figure("# #| # |# #", " * ");
  private static final Figure POWER = new Figure(" # |#0#| # ", " O ", Colour.WHITE);

  private final Effects effects = new Effects(GhostHunter.PACE);

  /** The latest maze in which this view has seen the player caught. */
  private int caughtOnLevel;

  @Override
  public Optional<Direction> act(GhostHunterState state, Action action) {
    return action.direction();
  }

  @Override
  public void follow(GhostHunterState state, long ticks, List<Event> events) {
    caughtOnLevel = state.caught ? state.level : caughtOnLevel;
    effects.advanceTo(ticks);
    for (Event event : events) {
      if (event instanceof GhostHunterCue cue) {
        show(cue);
      }
    }
  }

  @Override
  public int memoryMillis() {
    return Math.max(Effects.LONGEST_MILLIS, GhostHunterState.READY_MILLIS);
  }

  private void show(GhostHunterCue cue) {
    switch (cue) {
      case GhostHunterCue.PoweredUp(Cell dot) -> effects.burst(dot, 6, Colour.LIME);
      case GhostHunterCue.AteGhost(Cell dot, int points) ->
          effects.label(dot, "+" + points, Colour.CYAN);
      case GhostHunterCue.Caught(Cell dot) -> effects.burst(dot, 7, Colour.YELLOW);
    }
  }

  @Override
  public void draw(GhostHunterState state, Canvas canvas) {
    Hud.statusLine(
        canvas,
        "GHOST HUNTER",
        Colour.YELLOW,
        Hud.item("Power", Hud.meter(state.powerTicks, state.fullPower(), 12)),
        Hud.item(
            "Maze", Math.min(state.level, GhostHunterState.LEVELS) + "/" + GhostHunterState.LEVELS),
        Field.lives(state.lives),
        Hud.item("Score", state.score));
    Size tiles = state.maze.size();
    Canvas field = Field.of(canvas).middle(new Size(tiles.rows(), 2 * tiles.columns() - 1));
    Colour walls = WALLS.get((Math.min(state.level, GhostHunterState.LEVELS) - 1) % WALLS.size());
    field.backdrop(List.of(state.maze.rows(), walls), blank -> drawWalls(state.maze, walls, blank));
    drawDots(state, field);
    state.ghosts.forEach(ghost -> drawGhost(state, ghost, field));
    // The mouth opens the way of a waiting turn, so that a key shows before the corner comes.
    Figure mouth =
        OPEN_MOUTHS.get(
            Direction.ALL.indexOf(state.nextTurn == null ? state.player.heading : state.nextTurn));
    boolean chewing =
        state.nextTurn == null
            && !state.intermission.isOn()
            && state.player.isAtCrossing()
            && state.player.canGo(state.player.heading, state.maze);
    place(
        state.caught ? FALLEN : chewing ? SHUT_MOUTH : mouth,
        state.player.dot,
        Colour.YELLOW,
        field);
    effects.draw(field);
    if (state.intermission.isOn()) {
      Hud.banner(field, 8, Colour.YELLOW, headline(state));
    }
    Hud.hints(canvas, ConsoleActions.after(GhostHunter.ACTIONS));
  }

  private String headline(GhostHunterState state) {
    if (state.caught) {
      return "CAUGHT!";
    }
    boolean untried = state.level != caughtOnLevel && state.dotsLeft == state.maze.dots().size();
    return untried && state.level > 1 ? "MAZE " + state.level : "READY";
  }

  private static void drawWalls(Maze maze, Colour colour, Canvas field) {
    for (Cell dot :
        new Size(2 * field.rows() - 1, field.columns())
            .cells()
            .filter(dot -> isWall(maze, dot))
            .toList()) {
      if (Field.showsDots(field)) {
        field.dot(dot.row(), dot.column(), isDeepInWall(maze, dot) ? MASONRY : colour);
      } else if (dot.row() % 2 == 0) {
        // Without colour, only a quiet wall lets the figures stand out.
        field.put(
            dot.row() / 2,
            dot.column(),
            field.hasColour() || !field.hasUnicode() ? '#' : '░',
            Style.of(colour));
      }
    }
  }

  private static boolean isDeepInWall(Maze maze, Cell dot) {
    for (int near = 0; near < 9; near++) {
      if (!isWall(maze, new Cell(dot.row() + near / 3 - 1, dot.column() + near % 3 - 1))) {
        return false;
      }
    }
    return true;
  }

  /** A dot is wall where each tile that it lies on or between is. */
  private static boolean isWall(Maze maze, Cell dot) {
    int top = dot.row() / 2;
    int bottom = (dot.row() + 1) / 2;
    int left = dot.column() / 2;
    int right = (dot.column() + 1) / 2;
    return maze.at(top, left) == '#'
        && maze.at(top, right) == '#'
        && maze.at(bottom, left) == '#'
        && maze.at(bottom, right) == '#';
  }

  private void drawDots(GhostHunterState state, Canvas field) {
    Style crumb = Style.of(CRUMB);
    for (int row = 1; row < state.maze.size().rows(); row += 2) {
      for (int column = 1; column < state.maze.size().columns(); column += 2) {
        boolean there = state.dots[state.maze.indexOf(new Cell(row, column))];
        if (there && state.maze.at(row, column) == 'O') {
          place(
              POWER,
              new Cell(2 * row, 2 * column),
              effects.blink(400) ? Colour.LIME : Colour.GREEN,
              field);
        } else if (there) {
          field.put(row, 2 * column, field.hasUnicode() ? '•' : '.', crumb);
        }
      }
    }
  }

  private void drawGhost(GhostHunterState state, Ghost ghost, Canvas field) {
    Colour own =
        switch (ghost.mind) {
          case CHASER -> Colour.RED;
          case AMBUSHER -> Colour.PINK;
          case SIDLER -> Colour.GREEN;
          case DRIFTER -> Colour.CYAN;
        };
    boolean flash = effects.blink(150);
    boolean warning = state.powerTicks < BLINKING_TICKS && flash;
    switch (ghost.mood) {
      case HUNTING ->
          place(effects.blink(200) ? GHOST : GHOST_STRIDING, ghost.walker.dot, own, field);
      case FRIGHTENED ->
          place(
              warning ? GHOST : FRIGHTENED,
              ghost.walker.dot,
              warning ? Colour.SILVER : Colour.VIOLET,
              field);
      case FALLEN -> place(FALLEN, ghost.walker.dot, own, field);
      case WAKING -> place(flash ? GHOST : FALLEN, ghost.walker.dot, own, field);
    }
  }

  private static void place(Figure figure, Cell middle, Colour colour, Canvas field) {
    figure.draw(field, middle.row() - 1, middle.column() - 1, colour);
  }
}
