package cabinet.games.tracer;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.api.Status;
import cabinet.api.Stored;
import cabinet.api.Text;
import cabinet.kit.Tiles;
import java.util.List;
import java.util.function.Consumer;

/**
 * The drawing toy: each key moves the pen one tile, and stamps an arrow on the tile that it leaves.
 */
@Stored("sketch")
final class Sketch implements TracerState {
  Trails trails = new Trails();
  Cell pen = new Cell(Tiles.SIZE.rows() / 2, Tiles.SIZE.columns() / 2);
  boolean penDown = true;
  private boolean finished;

  @Override
  public void tick(List<TracerCommand> commands, Consumer<Event> events) {
    for (TracerCommand command : commands) {
      switch (command) {
        case TracerCommand.Steer steer -> move(steer.way());
        case TracerCommand.TogglePen _ -> penDown = !penDown;
        case TracerCommand.Clear _ -> trails = new Trails();
        case TracerCommand.Finish _ -> finished = true;
      }
      events.accept(Sound.BLIP);
    }
  }

  @Override
  public Status status() {
    Status status =
        finished
            ? Status.won(
                trails.count(), "A masterpiece in " + Text.count(trails.count(), "arrow") + ".")
            : Status.playing(trails.count());
    return status.forFun();
  }

  private void move(Direction way) {
    if (penDown) {
      trails.stamp(pen, 0, way);
    }
    pen = Tiles.SIZE.contains(pen.step(way)) ? pen.step(way) : pen;
  }
}
