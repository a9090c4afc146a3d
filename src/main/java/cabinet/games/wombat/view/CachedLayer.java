package cabinet.games.wombat.view;

import cabinet.api.Sprite;
import java.util.List;
import java.util.function.Consumer;

/** A layer of sprites that is laid out once, and used for each frame until its inputs change. */
final class CachedLayer {
  private Object paintedFor = List.of();
  private List<Sprite> sprites = List.of();

  /** Adds the layer to a batch, painting it afresh only if what it depends on has changed. */
  void addTo(SpriteBatch batch, Object dependsOn, Consumer<SpriteBatch> painter) {
    Object wanted = List.of(batch.canvas(), dependsOn);
    if (!wanted.equals(paintedFor)) {
      SpriteBatch scratch = new SpriteBatch(batch.canvas());
      painter.accept(scratch);
      sprites = scratch.sprites();
      paintedFor = wanted;
    }
    batch.sprites().addAll(sprites);
  }
}
