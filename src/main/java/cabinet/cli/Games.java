package cabinet.cli;

import cabinet.api.Game;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.games.BuiltInGames;
import cabinet.games.calcula.Calcula;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.escape.Escape;
import cabinet.games.escape.EscapeCommand;
import cabinet.games.escape.EscapeState;
import cabinet.tools.calcula.PupilFacts;
import cabinet.tools.calcula.questions.QuestionFile;
import cabinet.tools.escape.EscapeFiles;
import java.util.ArrayList;
import java.util.List;

/** The built-in games, with the links to files and records that some of them have here. */
public final class Games {
  public static final InstalledGame<EscapeState, EscapeCommand> ESCAPE =
      InstalledGame.of(new Escape(), EscapeFiles::read);

  public static final InstalledGame<CalculaState, CalculaCommand> CALCULA =
      InstalledGame.of(new Calcula(), QuestionFile::read).briefedBy(PupilFacts::brief);

  public static final Catalogue CATALOGUE = catalogue();

  private Games() {}

  private static Catalogue catalogue() {
    List<InstalledGame<?, ?>> games = new ArrayList<>();
    for (Game<?, ?> game : BuiltInGames.ALL) {
      games.add(
          game instanceof Escape
              ? ESCAPE
              : game instanceof Calcula ? CALCULA : InstalledGame.of(game));
    }
    return new Catalogue(List.copyOf(games));
  }
}
