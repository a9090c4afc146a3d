package cabinet.frontend.browser.build;

import cabinet.api.Game;
import cabinet.api.Setup;
import cabinet.engine.codec.GameShapes;
import cabinet.engine.codec.Platform;
import cabinet.engine.codec.shapes.DeclaredType;
import cabinet.engine.codec.shapes.Shapes;
import cabinet.engine.recording.ReplayFile;
import cabinet.games.BuiltInGames;
import java.util.LinkedHashSet;
import java.util.Set;

/** Every type of Cabinet's own that the codec can meet in a page. */
public final class StoredTypes {
  private StoredTypes() {}

  public static Set<DeclaredType> all() {
    Shapes shapes = new Shapes();
    Set<DeclaredType> found = new LinkedHashSet<>();
    for (Game<?, ?> game : BuiltInGames.ALL) {
      GameShapes.of(game.getClass(), shapes);
      add(DeclaredType.of(game.getClass()), found);
    }
    shapes.of(DeclaredType.of(Setup.class));
    for (Class<?> contents : ReplayFile.class.getDeclaredClasses()) {
      shapes.of(DeclaredType.of(contents));
    }
    shapes.types().forEach(type -> add(type, found));
    return found;
  }

  private static void add(DeclaredType type, Set<DeclaredType> found) {
    if (!type.isLibrary()
        && !type.raw().isArray()
        && !type.raw().isPrimitive()
        && found.add(type)) {
      Platform.supertypes(type).forEach(parent -> add(parent, found));
      Platform.variants(type).forEach(variant -> add(variant, found));
    }
  }
}
