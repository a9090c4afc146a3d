package cabinet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Boards of Escape! on which a game can go on for ever. */
final class Boards {
  private Boards() {}

  /**
   * The enemies are walled in, and the goal is out of reach of a player who keeps to the top row.
   */
  static String caged(Path folder, int rows, int columns) throws IOException {
    String wall = "#".repeat(columns) + "\n";
    String board =
        "%d x %d 1\n".formatted(rows, columns)
            + wall
            + row("Y", columns)
            + "## "
            + wall.substring(3)
            + row("   X", columns)
            + wall
            + row("", columns).repeat(rows - 7)
            + row("Z", columns)
            + wall;
    return Files.writeString(folder.resolve("caged.txt"), board).toString();
  }

  private static String row(String start, int columns) {
    return "#" + start + " ".repeat(columns - 2 - start.length()) + "#\n";
  }
}
