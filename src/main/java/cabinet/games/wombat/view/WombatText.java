package cabinet.games.wombat.view;

import cabinet.games.wombat.Dingo;
import cabinet.games.wombat.Land;
import cabinet.games.wombat.Lobby;
import cabinet.games.wombat.WombatState;
import java.util.List;

/** What the game says, the same in pixels and in a terminal. */
public final class WombatText {
  static final String AIM = "Reach the exits of three mazes before the clock runs out.";
  static final List<String> HIDING =
      List.of("The dingo climbs rocks, but cannot", "see past them. Hide, or lure it away.");
  static final List<String> HURRYING =
      List.of("One clock counts for all three mazes.", "The time you have left is your bonus.");

  private WombatText() {}

  static String title(Land land) {
    return switch (land) {
      case FOREST -> "Forest";
      case SPACE -> "Outer space";
      case BEACH -> "Beach";
    };
  }

  static String label(Lobby.Item item) {
    return switch (item) {
      case START -> "START GAME";
      case INSTRUCTIONS -> "INSTRUCTIONS";
      case EXIT -> "EXIT";
    };
  }

  static String mood(Dingo dingo) {
    return switch (dingo.mood) {
      case PROWLING -> "UNSEEN";
      case CHASING -> "SPOTTED!";
      case TRACKING, SEARCHING -> "HUNTED";
    };
  }

  public static String verdict(WombatState state) {
    return switch (state.fate) {
      case RUNNING -> "";
      case HOME -> "Home, with " + state.clock() + " left on the clock!";
      case CAUGHT -> "The dingo caught you " + place(state) + ".";
      case LATE -> "Time ran out " + place(state) + ".";
    };
  }

  private static String place(WombatState state) {
    return switch (state.ground.maze.land()) {
      case FOREST -> "in the forest";
      case SPACE -> "in outer space";
      case BEACH -> "on the beach";
    };
  }
}
