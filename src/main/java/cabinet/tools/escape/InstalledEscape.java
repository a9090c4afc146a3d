package cabinet.tools.escape;

import cabinet.engine.InstalledGame;
import cabinet.games.escape.Escape;
import cabinet.games.escape.EscapeCommand;
import cabinet.games.escape.EscapeState;

/** Escape! with its link to boards and scripts on the disk. */
public final class InstalledEscape {
  public static final InstalledGame<EscapeState, EscapeCommand> GAME =
      InstalledGame.of(new Escape(), EscapeFiles::read);

  private InstalledEscape() {}
}
