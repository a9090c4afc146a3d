package cabinet.games.wombat.view;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Input;
import cabinet.games.wombat.Lobby;
import cabinet.games.wombat.WombatState;
import java.util.Optional;

/** The game on a screen with pixels. */
final class PixelRenderer implements Renderer {
  private final CachedLayer ground = new CachedLayer();
  private final CachedLayer ornaments = new CachedLayer();
  private final Animation animation;
  private SpriteBatch batch = new SpriteBatch(SpriteBatch.SIZE);

  PixelRenderer(Animation animation) {
    this.animation = animation;
  }

  @Override
  public void draw(WombatState state, Canvas canvas, Optional<Input.Pointer> pointer) {
    batch = new SpriteBatch(canvas.size());
    Optional<Cell> pointedAt = pointer.map(mouse -> tileAt(state, mouse));
    Hints hints = new Hints(canvas.device());
    if (state.lobby.page == Lobby.Page.MENU) {
      PixelPages.menu(state, animation.tick(), hints, batch);
    } else if (state.lobby.page == Lobby.Page.INSTRUCTIONS) {
      PixelPages.instructions(state, animation.tick(), hints, batch);
    } else if (state.fate == WombatState.Fate.HOME) {
      PixelPages.victory(state, batch);
    } else {
      new PixelMaze(state, animation, hints, batch).draw(pointedAt, ground, ornaments);
    }
    boolean armed = !state.lobby.isOpen() && pointedAt.filter(state::canSmash).isPresent();
    pointer.ifPresent(mouse -> batch.add(Icon.pointer(armed, batch.x(mouse), batch.y(mouse))));
    batch.showOn(canvas);
  }

  @Override
  public Cell tileAt(WombatState state, Input.Pointer pointer) {
    return new Cell(
        Math.floorDiv(batch.y(pointer) - SpriteBatch.MAZE_TOP, SpriteBatch.TILE),
        Math.floorDiv(batch.x(pointer), SpriteBatch.TILE));
  }

  @Override
  public Optional<Lobby.Item> itemAt(Input.Pointer pointer) {
    return PixelPages.itemAt(batch.x(pointer), batch.y(pointer));
  }
}
