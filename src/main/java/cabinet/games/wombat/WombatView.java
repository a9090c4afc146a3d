package cabinet.games.wombat;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Input;
import cabinet.api.Input.Pointer.Action;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the keys and the mouse, and leaves the drawing to the face that suits the screen. */
final class WombatView implements View<WombatState, WombatCommand> {
  private final TextFace text = new TextFace();
  private final PixelFace pixels = new PixelFace();

  /** The ways whose keys are down, the latest last. Where no release is reported, they stay so. */
  private final List<Direction> held = new ArrayList<>();

  private Face face = text;
  private Optional<Input.Pointer> pointer = Optional.empty();

  @Override
  public Optional<WombatCommand> interpret(WombatState journey, Input input) {
    return switch (input) {
      case Input.Press(Key key) -> press(journey, key);
      case Input.Release(Key key) -> key.direction().flatMap(way -> release(journey, way));
      case Input.Pointer mouse -> {
        // A mouse that merely lies over an item must not take the highlight from the keys.
        boolean still = mouse.action() == Action.MOVE && pointer.orElse(mouse).equals(mouse);
        pointer = Optional.of(mouse);
        if (still) {
          yield Optional.empty();
        }
        yield journey.lobby.isOpen()
            ? pointInLobby(journey.lobby, mouse)
            : pointInMaze(journey, mouse);
      }
      case Input.Paste _ -> Optional.empty();
    };
  }

  @Override
  public Optional<WombatCommand> letGo(WombatState journey) {
    held.clear();
    return Optional.of(new WombatCommand.Halt());
  }

  @Override
  public void draw(WombatState journey, Canvas canvas) {
    face = canvas.hasPixels() ? pixels : text;
    boolean running = journey.fate == WombatState.Fate.RUNNING;
    if (running) {
      canvas.trackPointer();
    }
    face.draw(journey, canvas, pointer.filter(_ -> running));
  }

  @Override
  public Size size(WombatState journey) {
    return Stage.SIZE;
  }

  private Optional<WombatCommand> press(WombatState journey, Key key) {
    if (key.is('x')) {
      return letGo(journey);
    }
    if (key.equals(Key.SPACE) || key.equals(Key.ENTER)) {
      return Optional.of(new WombatCommand.Act());
    }
    key.direction()
        .ifPresent(way -> {
          held.remove(way);
          held.add(way);
        });
    return key.direction().map(WombatCommand.Steer::new);
  }

  /** A key that is still down takes over from the one that came up. */
  private Optional<WombatCommand> release(WombatState journey, Direction way) {
    held.remove(way);
    return Optional.of(
        held.isEmpty() || journey.lobby.isOpen()
            ? new WombatCommand.Halt()
            : new WombatCommand.Steer(held.getLast()));
  }

  private Optional<WombatCommand> pointInLobby(Lobby lobby, Input.Pointer mouse) {
    boolean clicked = mouse.action() == Action.DOWN;
    if (lobby.page == Lobby.Page.INSTRUCTIONS) {
      return clicked ? Optional.of(new WombatCommand.Act()) : Optional.empty();
    }
    Optional<Lobby.Item> item = face.itemAt(mouse);
    return clicked
        ? item.map(WombatCommand.Choose::new)
        : item.filter(other -> other != lobby.highlighted).map(WombatCommand.Highlight::new);
  }

  /** A click swipes whatever it is on. Dragging swipes only where it will hit. */
  private Optional<WombatCommand> pointInMaze(WombatState journey, Input.Pointer mouse) {
    Cell tile = face.tileAt(journey, mouse);
    boolean swipes =
        mouse.action() == Action.DOWN || (mouse.action() == Action.DRAG && journey.canSmash(tile));
    return swipes && Maze.SIZE.contains(tile)
        ? Optional.of(new WombatCommand.Smash(tile))
        : Optional.empty();
  }
}
