package cabinet.games.escape;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Size;
import cabinet.tools.escape.DifficultyRating;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoardGeneratorTest {
  @Test
  void aThousandBoardsOfAllSizesAreWalledVariedAndReadBackWithoutANote() {
    Dice sizes = new Dice(0);
    Set<Board> boards = new HashSet<>();
    for (int seed = 0; seed < 1000; seed++) {
      Size size =
          seed % 2 == 0
              ? BoardGenerator.USUAL
              : new Size(sizes.between(5, 30), sizes.between(12, 90));
      Board board = BoardGenerator.generate(size, 1 + seed % 5, new Dice(seed));
      assertThat(
              BoardReader.read(
                  NumberedLines.of("board", board.toText()), note -> assertThat(note).isNull()))
          .isEqualTo(board);
      assertThat(board.size()).isEqualTo(size);
      assertThat(board.rows()).allMatch(row -> row.startsWith("#") && row.endsWith("#"));
      assertThat(board.rows().getFirst() + board.rows().getLast()).matches("#+");
      assertThat(board.spawns()).isNotEmpty();
      boards.add(board);
    }
    assertThat(boards).hasSizeGreaterThan(990);
  }

  @Test
  void aHigherDifficultyIsWonLessOften() {
    List<Long> wins =
        Stream.of(1, 3, 5)
            .map(difficulty ->
                LongStream.range(0, 25)
                    .map(seed ->
                        DifficultyRating.of(
                                BoardGenerator.generate(
                                    BoardGenerator.USUAL, difficulty, new Dice(seed)),
                                Campaign.Level.SINGLE,
                                4,
                                1000)
                            .wins())
                    .sum())
            .toList();
    assertThat(wins).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
  }
}
