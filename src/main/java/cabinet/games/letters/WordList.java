package cabinet.games.letters;

import cabinet.api.Text;
import java.util.List;

/** The words to be delivered. */
final class WordList {
  static final int SHORTEST = 3;
  static final int LONGEST = 10;

  /** A line for each length. */
  private static final List<List<String>> BY_LENGTH =
      Text.lines(Text.resource(WordList.class, "words.txt"))
          .map(line -> List.of(line.split(" ", -1)))
          .toList();

  private WordList() {}

  static List<String> ofLength(int length) {
    return BY_LENGTH.get(length - SHORTEST);
  }
}
