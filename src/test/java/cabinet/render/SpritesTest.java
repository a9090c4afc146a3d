package cabinet.render;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Sheet;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.api.Style;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpritesTest {
  private static final Sheet PAIRS = new Sheet("test/pairs", 2, 1);
  private static final String XPM =
      """
      /* XPM */
      static char *pairs[] = {
      "4 2 3 1",
      "  c #FFFFFE",
      "r c #ff0000",
      "w c #FFFFFF",
      "rrww",
      "wwr "};
      """;

  private final Frame frame = new Frame(new Size(3, 6), Look.PIXELS);

  @Test
  void spritesFollowTheirAreaAndShowOnlyThroughIt() {
    frame.canvas().area(1, 2, new Size(2, 3)).sprites(List.of(PAIRS.at(0, 1, 2)));
    assertThat(frame.sprites()).containsExactly(PAIRS.at(0, 21, 22));
    assertThat(veil()).containsExactly("######", "##...#", "##...#");
  }

  @Test
  void laterCellsCoverSpritesAndDimmingShadesThem() {
    frame.canvas().sprites(List.of(PAIRS.at(0, 0, 0)));
    frame.canvas().area(1, 0, new Size(2, 6)).dim();
    frame.canvas().text(1, 1, "a b", Style.PLAIN);
    assertThat(veil()).containsExactly("......", ":###::", "::::::");
  }

  @Test
  void aCopyKeepsItsSpritesWhenTheFrameIsCleared() {
    frame.canvas().sprites(List.of(PAIRS.at(0, 0, 0)));
    Frame copy = frame.copyInto(frame.copyInto(null));
    frame.clear();
    assertThat(frame.sprites()).isEmpty();
    assertThat(copy.sprites()).hasSize(1);
  }

  @Test
  void aScreenWithoutPixelsIgnoresSprites() {
    Frame text = new Frame(new Size(1, 1), Look.FULL);
    text.canvas().sprites(List.of(PAIRS.at(0, 0, 0)));
    assertThat(text.sprites()).isEmpty();
    assertThat(text.cells()).containsExactly(Cells.BLANK);
  }

  @Test
  void onlyTheKeyColourIsTransparent() {
    Bitmap bitmap = Bitmap.fromXpm(XPM);
    assertThat(bitmap.pixel(2, 0)).isEqualTo(0xffffffff);
    assertThat(bitmap.pixel(3, 1)).isZero();
  }

  @Test
  void aSpriteIsCutZoomedAndMirrored() {
    Sprite sprite = PAIRS.at(3, 0, 0).zoomed(2).mirrored(true);
    assertThat(IntStream.range(0, 4).map(x -> Bitmap.fromXpm(XPM).pixel(sprite, x, 1)))
        .containsExactly(0, 0, 0xffff0000, 0xffff0000);
  }

  @Test
  void aBrokenSheetSaysWhatIsWrong() {
    assertThatThrownBy(() -> Bitmap.fromXpm(XPM.replace("rrww", "rrw")))
        .hasMessageContaining("4 x 2");
    assertThatThrownBy(() -> Bitmap.fromXpm(XPM.replace("rrww", "rrwx")))
        .hasMessageContaining("'x'");
    assertThat(Bitmap.named("snake/none")).isEmpty();
  }

  private List<String> veil() {
    return IntStream.range(0, 3)
        .mapToObj(row ->
            IntStream.range(0, 6)
                .mapToLong(column -> frame.cell(row, column))
                .mapToObj(cell ->
                    Cells.has(cell, Cells.SHADED) ? ":" : Cells.has(cell, Cells.SHEER) ? "." : "#")
                .collect(joining()))
        .toList();
  }
}
