package cabinet.games.wombat;

import cabinet.api.Sprite;
import java.util.List;
import java.util.function.Consumer;

/** A layer of scenery that is laid out once and hung again each frame, for as long as it holds. */
final class Backcloth {
  private Object paintedFor = List.of();
  private List<Sprite> sprites = List.of();

  /** Adds the layer to a stage, painting it afresh only if what it depends on has changed. */
  void hang(Stage stage, Object dependsOn, Consumer<Stage> painter) {
    Object wanted = List.of(stage.canvas(), dependsOn);
    if (!wanted.equals(paintedFor)) {
      Stage scratch = new Stage(stage.canvas());
      painter.accept(scratch);
      sprites = scratch.sprites();
      paintedFor = wanted;
    }
    stage.sprites().addAll(sprites);
  }
}
