package cabinet.games.escape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardReaderTest {
  private static final String ROWS = "#######\n#Y # Z#\n#    X#\n#######\n";
  private static final String CLEAN = "4 x 7 1\n" + ROWS;

  private final List<String> notes = new ArrayList<>();

  private Board read(String text) {
    return BoardReader.read(NumberedLines.of("b.txt", text), notes::add);
  }

  static Stream<String> asPeopleTypeIt() {
    return Stream.of(
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n").strip(),
        CLEAN.replace('\n', '\r'),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n", " \t \n"),
        CLEAN.replace(' ', '\u00a0'),
        CLEAN.toLowerCase(Locale.ROOT),
        CLEAN.indent(4),
        "# Level 2: XYZ\nby Sam, 10 11 12\n\n" + CLEAN + "\n\n",
        CLEAN + "\nGood luck!\n",
        "4X7  1 \n" + ROWS,
        "4×7\n" + ROWS,
        "4\t7\t1\n" + ROWS,
        "4, 7, 1\n" + ROWS,
        "4 * 7; 1;;\n" + ROWS);
  }

  @ParameterizedTest
  @MethodSource("asPeopleTypeIt")
  void readsTheSameAsACleanFile(String text) {
    assertThat(read(text).toText()).isEqualTo(CLEAN);
    assertThat(notes).isEmpty();
  }

  @Test
  void knowsWhereEverythingIs() {
    Board board = read(CLEAN);
    assertThat(List.of(board.start(), board.goal()))
        .containsExactly(new Cell(1, 1), new Cell(2, 5));
    assertThat(board.spawns()).containsExactly(new Cell(1, 5));
    assertThat(board.moves()).hasValue(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "7 x 4 1|rows and columns are swapped",
        "4 x 7 3|the header says 3 spawn spots and the board has 1"
      })
  void aWrongHeaderIsPutRightWithANote(String header, String note) {
    assertThat(read(header + "\n" + ROWS).toText()).isEqualTo(CLEAN);
    assertThat(notes).singleElement().asString().startsWith("b.txt, line 1").contains(note);
  }

  @Test
  void letteringIsWallAndShortOrEmptyRowsAreFloor() {
    assertThat(read("3 x 5 0\nlazy\n\nY  X").rows()).containsExactly("lazy ", "     ", "     ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                       | b.txt: no header
          3 x 3 0/Y X/###//        | b.txt, line 1, column 1: the header says 3 rows, but the board has 2.
          1 x 3 0/Y X/###          | the header says 1 row, but the board has 2.
          1 x 3 0/Y X#             | line 2, column 4: the header says 3 columns, but this row has 4.
          2 x 3 0/Y X/ Y           | line 3, column 2: a second start (Y); the first is at line 2, column 1.
          1 x 4 0/Y XX             | line 2, column 4: a second goal
          1 x 3 0/Y x              | no goal. Mark it with X. The small x at line 2, column 3 is a wall
          1 x 3 0/# X              | no start
          1 x 3 0/Y#X              | line 2, column 3: the goal cannot be reached
          1 x 3 0/Y\tX             | line 2, column 2: a tab
          1 x 6 0/Y X\033[m        | line 2, column 4: a control character (U+001B)
          501 x 3 0/Y X            | up to 500 x 500 cells
          99999999999999 x 3 0/Y X | up to 500 x 500 cells
          0 x 3 0                  | at least one row
          """)
  void whatIsAmbiguousOrWrongIsRefusedWithItsPlace(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n')))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @Property(tries = 1000, seed = "4")
  void aMangledFileIsReadOrRefusedButNeverCrashes(@ForAll long seed) {
    Dice dice = new Dice(seed);
    StringBuilder text = new StringBuilder(CLEAN);
    String scraps = "\n\r\t #XYZxyz019語\033";
    for (int i = dice.between(1, 4); i > 0; i--) {
      int at = dice.below(text.length());
      text.replace(
          at,
          at + dice.below(2),
          dice.oneIn(3) ? "" : "" + scraps.charAt(dice.below(scraps.length())));
    }
    try {
      Board board = read(text.toString());
      assertThat(read(board.toText())).isEqualTo(board);
    } catch (Refusal refusal) {
      assertThat(refusal).hasMessageStartingWith("b.txt");
    }
  }
}
