package cabinet.games;

import cabinet.api.Game;
import cabinet.games.calcula.Calcula;
import cabinet.games.chickens.ChickenInvaders;
import cabinet.games.daniels.DanielsGame;
import cabinet.games.escape.Escape;
import cabinet.games.ghosts.GhostHunter;
import cabinet.games.invaders.SpaceInvaders;
import cabinet.games.lemipc.Lemipc;
import cabinet.games.letters.LetterMover;
import cabinet.games.snake.Snake;
import cabinet.games.tracer.Tracer;
import cabinet.games.wombat.WombatMaze;
import java.util.List;

/** The games that come with Cabinet, in menu order. A new game needs one line here. */
public final class BuiltInGames {
  public static final List<Game<?, ?>> ALL =
      List.of(
          new Escape(),
          new WombatMaze(),
          new Calcula(),
          new Lemipc(),
          new GhostHunter(),
          new SpaceInvaders(),
          new ChickenInvaders(),
          new Snake(),
          new Tracer(),
          new LetterMover(),
          new DanielsGame());

  private BuiltInGames() {}
}
