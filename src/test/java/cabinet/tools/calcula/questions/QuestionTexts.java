package cabinet.tools.calcula.questions;

import cabinet.games.calcula.tutor.Deck;

/** Opens the reader of teachers' questions to the fuzzer. */
public final class QuestionTexts {
  private QuestionTexts() {}

  public static Deck read(String text) {
    return QuestionFile.parse(text, _ -> {});
  }
}
