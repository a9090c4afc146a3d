package cabinet.cli;

import cabinet.games.calcula.Calcula;
import cabinet.games.calcula.Deed;
import cabinet.games.calcula.Quest;
import cabinet.games.chickens.ChickenInvaders;
import cabinet.games.escape.Escape;
import cabinet.games.escape.Getaway;
import cabinet.games.escape.Order;
import cabinet.games.ghosts.GhostHunter;
import cabinet.games.invaders.SpaceInvaders;
import cabinet.games.lemipc.Lemipc;
import cabinet.games.letters.LetterMover;
import cabinet.games.snake.Snake;
import cabinet.games.sprint.DanielsGame;
import cabinet.games.tracer.Tracer;
import cabinet.games.wombat.WombatMaze;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Catalogue;
import cabinet.tools.calcula.Briefer;
import cabinet.tools.calcula.QuestionFile;
import cabinet.tools.escape.EscapeFiles;
import java.util.List;

/** The games that come with Cabinet, in menu order. A new game needs one line here. */
public final class Games {
  public static final Cartridge<Getaway, Order> ESCAPE =
      Cartridge.of(new Escape(), EscapeFiles::read);

  public static final Cartridge<Quest, Deed> CALCULA =
      Cartridge.of(new Calcula(), QuestionFile::read).briefedBy(Briefer::brief);

  public static final Catalogue CATALOGUE =
      new Catalogue(
          List.of(
              ESCAPE,
              Cartridge.of(new WombatMaze()),
              CALCULA,
              Cartridge.of(new Lemipc()),
              Cartridge.of(new GhostHunter()),
              Cartridge.of(new SpaceInvaders()),
              Cartridge.of(new ChickenInvaders()),
              Cartridge.of(new Snake()),
              Cartridge.of(new Tracer()),
              Cartridge.of(new LetterMover()),
              Cartridge.of(new DanielsGame())));

  private Games() {}
}
