package cabinet.games.wombat;

import java.util.List;

/** What the game says, the same in pixels and in a terminal. */
final class Words {
  static final String AIM = "Reach the exits of three mazes before the clock runs out.";
  static final List<String> WALKING =
      List.of("Walk with the arrows or WASD.", "Press x to stand still.");
  static final List<String> SMASHING =
      List.of("Click a rock nearby to smash it,", "or press Space for the one ahead.");
  static final List<String> HIDING =
      List.of("The dingo climbs rocks, but cannot", "see past them. Hide, or lure it away.");
  static final List<String> HURRYING =
      List.of("One clock counts for all three mazes.", "The time you have left is your bonus.");

  private Words() {}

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

  static String verdict(WombatState journey) {
    return switch (journey.fate) {
      case RUNNING -> "";
      case HOME -> "Home, with " + journey.clock() + " left on the clock!";
      case CAUGHT -> "The dingo caught you " + place(journey) + ".";
      case LATE -> "Time ran out " + place(journey) + ".";
    };
  }

  private static String place(WombatState journey) {
    return switch (journey.ground.maze.land()) {
      case FOREST -> "in the forest";
      case SPACE -> "in outer space";
      case BEACH -> "on the beach";
    };
  }
}
