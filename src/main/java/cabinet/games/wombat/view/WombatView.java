package cabinet.games.wombat.view;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Size;
import cabinet.api.View;
import cabinet.games.wombat.Lobby;
import cabinet.games.wombat.Maze;
import cabinet.games.wombat.WombatActions;
import cabinet.games.wombat.WombatCommand;
import cabinet.games.wombat.WombatState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Turns actions and the mouse into commands, and draws with the renderer that suits the screen. */
public final class WombatView implements View<WombatState, WombatCommand> {
  private final Animation animation = new Animation();
  private final TextRenderer text = new TextRenderer(animation);
  private final PixelRenderer pixels = new PixelRenderer(animation);
  private boolean isTouched;
  private Renderer renderer = text;
  private Optional<Input.Pointer> pointer = Optional.empty();

  @Override
  public boolean offers(WombatState state, Action action) {
    return WombatActions.IN_LOBBY.contains(action) == state.lobby.isOpen();
  }

  @Override
  public Optional<WombatCommand> act(WombatState state, Action action) {
    if (action.equals(WombatActions.SMASH) || action.equals(WombatActions.SELECT)) {
      return Optional.of(new WombatCommand.Act());
    }
    return action.equals(WombatActions.STOP)
        ? Optional.of(new WombatCommand.Halt())
        : action.direction().map(WombatCommand.Steer::new);
  }

  /** The latest key that is down decides. */
  @Override
  public List<WombatCommand> hold(WombatState state, List<Action> held) {
    Optional<Direction> wanted = held.isEmpty() ? Optional.empty() : held.getLast().direction();
    Optional<Direction> going = Optional.of(state.wombat.facing).filter(_ -> state.wombat.walking);
    if (wanted.equals(going)) {
      return List.of();
    }
    return List.of(
        wanted.isPresent() ? new WombatCommand.Steer(wanted.get()) : new WombatCommand.Halt());
  }

  @Override
  public Optional<WombatCommand> interpret(WombatState state, Input input) {
    if (!(input instanceof Input.Pointer mouse)) {
      return Optional.empty();
    }
    // A mouse that merely lies over an item must not take the highlight from the keys.
    boolean still =
        mouse.action() == Input.Pointer.Action.MOVE && pointer.orElse(mouse).equals(mouse);
    pointer = Optional.of(mouse);
    if (still) {
      return Optional.empty();
    }
    return state.lobby.isOpen() ? pointInLobby(state.lobby, mouse) : pointInMaze(state, mouse);
  }

  @Override
  public void follow(WombatState state, long ticks, List<Event> events) {
    animation.follow(state, ticks, events);
  }

  @Override
  public int memoryMillis() {
    return Animation.MEMORY_MILLIS;
  }

  @Override
  public void draw(WombatState state, Canvas canvas) {
    isTouched = !canvas.device().hasKeyboard();
    renderer = canvas.hasPixels() ? pixels : text;
    boolean running = state.fate == WombatState.Fate.RUNNING;
    if (running) {
      canvas.trackPointer();
    }
    renderer.draw(state, canvas, pointer.filter(_ -> running));
  }

  @Override
  public Size size(WombatState state) {
    return SpriteBatch.SIZE;
  }

  private Optional<WombatCommand> pointInLobby(Lobby lobby, Input.Pointer mouse) {
    boolean clicked = mouse.action() == Input.Pointer.Action.DOWN;
    if (lobby.page == Lobby.Page.INSTRUCTIONS) {
      return clicked ? Optional.of(new WombatCommand.Act()) : Optional.empty();
    }
    Optional<Lobby.Item> item = renderer.itemAt(mouse);
    return clicked
        ? item.map(WombatCommand.Choose::new)
        : item.filter(other -> other != lobby.highlighted).map(WombatCommand.Highlight::new);
  }

  /** A click swipes whatever it is on. Dragging swipes only where it will hit. */
  private Optional<WombatCommand> pointInMaze(WombatState state, Input.Pointer mouse) {
    Cell pointedAt = renderer.tileAt(state, mouse);
    Cell tile =
        isTouched && !state.canSmash(pointedAt)
            ? rockBeside(state, pointedAt).orElse(pointedAt)
            : pointedAt;
    boolean swipes =
        mouse.action() == Input.Pointer.Action.DOWN
            || (mouse.action() == Input.Pointer.Action.DRAG && state.canSmash(tile));
    return swipes && Maze.SIZE.contains(tile)
        ? Optional.of(new WombatCommand.Smash(tile))
        : Optional.empty();
  }

  /** A fingertip covers several tiles, so a near miss counts. */
  private static Optional<Cell> rockBeside(WombatState state, Cell tile) {
    return Maze.SIZE
        .cells()
        .filter(near ->
            Math.abs(near.row() - tile.row()) <= 1
                && Math.abs(near.column() - tile.column()) <= 1
                && state.canSmash(near))
        .min(Comparator.comparingInt(tile::distanceTo));
  }
}
