package cabinet.games.wombat;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Input;
import java.util.Optional;

/** The game on a screen with pixels. */
final class PixelFace implements Face {
  private final Backcloth ground = new Backcloth();
  private final Backcloth ornaments = new Backcloth();
  private Stage stage = new Stage(Stage.SIZE);

  @Override
  public void draw(WombatState journey, Canvas canvas, Optional<Input.Pointer> pointer) {
    stage = new Stage(canvas.size());
    Optional<Cell> pointedAt = pointer.map(mouse -> tileAt(journey, mouse));
    if (journey.lobby.page == Lobby.Page.MENU) {
      Posters.menu(journey, stage);
    } else if (journey.lobby.page == Lobby.Page.INSTRUCTIONS) {
      Posters.instructions(journey, stage);
    } else if (journey.fate == WombatState.Fate.HOME) {
      Posters.victory(journey, stage);
    } else {
      new MazeScene(journey, stage).draw(pointedAt, ground, ornaments);
    }
    boolean armed = !journey.lobby.isOpen() && pointedAt.filter(journey::canSmash).isPresent();
    pointer.ifPresent(mouse -> stage.add(Icon.pointer(armed, stage.x(mouse), stage.y(mouse))));
    stage.showOn(canvas);
  }

  @Override
  public Cell tileAt(WombatState journey, Input.Pointer pointer) {
    return new Cell(
        Math.floorDiv(stage.y(pointer) - Stage.MAZE_TOP, Stage.TILE),
        Math.floorDiv(stage.x(pointer), Stage.TILE));
  }

  @Override
  public Optional<Lobby.Item> itemAt(Input.Pointer pointer) {
    return Posters.itemAt(stage.x(pointer), stage.y(pointer));
  }
}
