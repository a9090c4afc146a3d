package cabinet.engine.codec;

import cabinet.api.Game;
import cabinet.engine.codec.shapes.DeclaredType;
import cabinet.engine.codec.shapes.Shapes;
import java.util.List;

/** The shapes of a game's state and of one tick's commands, as its class declares them. */
public record GameShapes(Shape state, Shape commands) {
  private static final ClassValue<GameShapes> OF_CLASS =
      new ClassValue<>() {
        @Override
        protected GameShapes computeValue(Class<?> game) {
          return of(game, new Shapes());
        }
      };

  public static GameShapes of(Class<?> game) {
    return OF_CLASS.get(game);
  }

  public static GameShapes of(Class<?> game, Shapes shapes) {
    DeclaredType declared = DeclaredType.of(game).as(Game.class);
    return new GameShapes(
        shapes.of(declared.argument(0)),
        shapes.of(new DeclaredType(List.class, List.of(declared.argument(1)))));
  }
}
