package cabinet.render;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.api.Style;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanvasTest {
  private final Frame frame = new Frame(new Size(2, 8), Look.FULL);
  private final Canvas canvas = frame.canvas();

  @Test
  void anAreaClipsAndHasItsOwnOrigin() {
    canvas.area(1, 2, new Size(1, 3)).text(0, -1, "abcdef", Style.PLAIN);
    assertThat(frame.lines()).containsExactly("        ", "  bcd   ");
  }

  @ParameterizedTest
  @CsvSource({"1, 'a', ' a   本 '", "1, 'b', ' b   本 '", "-1, 'ab', 'b 日 本 '"})
  void aBackdropLooksAsIfItWerePaintedAfresh(int column, String subject, String expected) {
    for (int time = 0; time < 2; time++) {
      canvas.text(0, 0, "日日 本", Style.PLAIN);
      canvas
          .area(0, column, new Size(1, 2))
          .backdrop(subject, blank -> blank.text(0, 0, subject, Style.PLAIN));
      assertThat(frame.lines().getFirst()).isEqualTo(expected);
    }
  }

  @Test
  void controlCharactersNeverReachAFrame() {
    canvas.text(0, 0, "a\033[m\0\u202e", Style.PLAIN);
    assertThat(frame.lines().getFirst()).isEqualTo("a?[m??  ");
  }

  @Test
  void textIsMeasuredAndCutByDisplayWidth() {
    assertThat(canvas.widthOf("日本e\u0301")).isEqualTo(5);
    assertThat(canvas.cut("日本語です", 6)).isEqualTo("日本…");
    assertThat(canvas.wrap("one two three 日本語です")).containsExactly("one two", "three", "日本語で", "す");
  }

  @Test
  void halfAWideCharacterIsNeverLeft() {
    canvas.text(0, 0, "日本e\u0301  語", Style.PLAIN);
    canvas.put(0, 1, 'x', Style.PLAIN);
    assertThat(frame.lines().getFirst()).isEqualTo(" x本e\u0301   ");
  }

  @Test
  void dotsMakeHalfBlocksThatKeepTheirShapeWithoutColour() {
    canvas.dot(0, 0, Colour.RED);
    canvas.dot(1, 1, Colour.RED);
    canvas.dot(0, 2, Colour.RED);
    canvas.dot(1, 2, Colour.RED);
    assertThat(frame.lines().getFirst()).startsWith("▀▄█ ");
  }
}
