package cabinet.cli;

import cabinet.games.escape.Escape;
import cabinet.games.escape.Getaway;
import cabinet.games.escape.Order;
import cabinet.games.snake.Snake;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Catalogue;
import cabinet.tools.escape.EscapeFiles;
import java.util.List;

/** The games that come with Cabinet, in menu order. A new game needs one line here. */
public final class Games {
  public static final Cartridge<Getaway, Order> ESCAPE =
      Cartridge.of(new Escape(), EscapeFiles::read);

  public static final Catalogue CATALOGUE =
      new Catalogue(List.of(ESCAPE, Cartridge.of(new Snake())));

  private Games() {}
}
