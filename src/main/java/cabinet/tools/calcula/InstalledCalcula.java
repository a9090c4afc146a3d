package cabinet.tools.calcula;

import cabinet.engine.InstalledGame;
import cabinet.games.calcula.Calcula;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.storage.Storage;
import cabinet.tools.calcula.questions.QuestionFile;

/** Calcula with its links to question files and learning records. */
public final class InstalledCalcula {
  /** The game as it is without storage, for headless runs. */
  public static final InstalledGame<CalculaState, CalculaCommand> GAME =
      InstalledGame.of(new Calcula(), QuestionFile::read).personal();

  private InstalledCalcula() {}

  /** The game, told at each sitting what is on record about its pupil. */
  public static InstalledGame<CalculaState, CalculaCommand> on(Storage storage) {
    return GAME.briefedBy(
        (state, player, clock) -> PupilFacts.brief(state, clock, storage.pupils(player)));
  }
}
