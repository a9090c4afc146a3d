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
final class JourneyView implements View<Journey, Order> {
  private final TextFace text = new TextFace();
  private final PixelFace pixels = new PixelFace();

  /** The ways whose keys are down, the latest last. Where no release is reported, they stay so. */
  private final List<Direction> held = new ArrayList<>();

  private Face face = text;
  private Optional<Input.Pointer> pointer = Optional.empty();

  @Override
  public Optional<Order> interpret(Journey journey, Input input) {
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
  public Optional<Order> letGo(Journey journey) {
    held.clear();
    return Optional.of(new Order.Halt());
  }

  @Override
  public void draw(Journey journey, Canvas canvas) {
    face = canvas.hasPixels() ? pixels : text;
    boolean running = journey.fate == Journey.Fate.RUNNING;
    if (running) {
      canvas.trackPointer();
    }
    face.draw(journey, canvas, pointer.filter(_ -> running));
  }

  @Override
  public Size size(Journey journey) {
    return Stage.SIZE;
  }

  private Optional<Order> press(Journey journey, Key key) {
    if (key.is('x')) {
      return letGo(journey);
    }
    if (key.equals(Key.SPACE) || key.equals(Key.ENTER)) {
      return Optional.of(new Order.Act());
    }
    key.direction()
        .ifPresent(way -> {
          held.remove(way);
          held.add(way);
        });
    return key.direction().map(Order.Steer::new);
  }

  /** A key that is still down takes over from the one that came up. */
  private Optional<Order> release(Journey journey, Direction way) {
    held.remove(way);
    return Optional.of(
        held.isEmpty() || journey.lobby.isOpen()
            ? new Order.Halt()
            : new Order.Steer(held.getLast()));
  }

  private Optional<Order> pointInLobby(Lobby lobby, Input.Pointer mouse) {
    boolean clicked = mouse.action() == Action.DOWN;
    if (lobby.page == Lobby.Page.INSTRUCTIONS) {
      return clicked ? Optional.of(new Order.Act()) : Optional.empty();
    }
    Optional<Lobby.Item> item = face.itemAt(mouse);
    return clicked
        ? item.map(Order.Choose::new)
        : item.filter(other -> other != lobby.highlighted).map(Order.Highlight::new);
  }

  /** A click swipes whatever it is on. Dragging swipes only where it will hit. */
  private Optional<Order> pointInMaze(Journey journey, Input.Pointer mouse) {
    Cell tile = face.tileAt(journey, mouse);
    boolean swipes =
        mouse.action() == Action.DOWN || (mouse.action() == Action.DRAG && journey.canSmash(tile));
    return swipes && Maze.SIZE.contains(tile)
        ? Optional.of(new Order.Smash(tile))
        : Optional.empty();
  }
}
