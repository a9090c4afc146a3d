package cabinet.cli;

import cabinet.api.Game;
import cabinet.games.BuiltInGames;
import cabinet.games.calcula.Calcula;
import cabinet.games.calcula.Deed;
import cabinet.games.calcula.Quest;
import cabinet.games.escape.Escape;
import cabinet.games.escape.Getaway;
import cabinet.games.escape.Order;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Catalogue;
import cabinet.tools.calcula.Briefer;
import cabinet.tools.calcula.QuestionFile;
import cabinet.tools.escape.EscapeFiles;
import java.util.ArrayList;
import java.util.List;

/** The built-in games, with the links to files and records that some of them have here. */
public final class Games {
  public static final Cartridge<Getaway, Order> ESCAPE =
      Cartridge.of(new Escape(), EscapeFiles::read);

  public static final Cartridge<Quest, Deed> CALCULA =
      Cartridge.of(new Calcula(), QuestionFile::read).briefedBy(Briefer::brief);

  public static final Catalogue CATALOGUE = catalogue();

  private Games() {}

  private static Catalogue catalogue() {
    List<Cartridge<?, ?>> cartridges = new ArrayList<>();
    for (Game<?, ?> game : BuiltInGames.ALL) {
      cartridges.add(
          game instanceof Escape ? ESCAPE : game instanceof Calcula ? CALCULA : Cartridge.of(game));
    }
    return new Catalogue(List.copyOf(cartridges));
  }
}
