package cabinet.cli;

import cabinet.api.Game;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.games.BuiltInGames;
import cabinet.storage.Storage;
import cabinet.tools.calcula.InstalledCalcula;
import cabinet.tools.escape.InstalledEscape;
import java.util.ArrayList;
import java.util.List;

/** The built-in games, with the links to files and records that some of them have here. */
public final class Games {
  /** The games as they are without storage. */
  public static final Catalogue CATALOGUE = catalogue();

  private Games() {}

  public static Catalogue on(Storage storage) {
    return CATALOGUE.with(InstalledCalcula.on(storage));
  }

  private static Catalogue catalogue() {
    List<InstalledGame<?, ?>> games = new ArrayList<>();
    for (Game<?, ?> game : BuiltInGames.ALL) {
      games.add(InstalledGame.of(game));
    }
    return new Catalogue(games).with(InstalledEscape.GAME).with(InstalledCalcula.GAME);
  }
}
