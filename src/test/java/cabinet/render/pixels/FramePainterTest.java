package cabinet.render.pixels;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Input;
import cabinet.api.Sheet;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.api.Style;
import cabinet.frontend.window.FramePanel;
import cabinet.render.Bitmap;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramePainterTest {
  private static final Sheet DINGO = new Sheet("wombat/dingo", 24, 24);
  private static final Style RED = Style.of(Colour.RED);

  private final FramePainter painter = new FramePainter();
  private final Frame frame = new Frame(new Size(3, 8), Look.PIXELS);
  private final Canvas canvas = frame.canvas();

  @ParameterizedTest
  @ValueSource(doubles = {0.55, 1, 1.25, 1.37, 2})
  void blocksAndLinesLeaveNoSeamAtAnyScale(double scale) {
    canvas.fill('█', RED);
    assertThat(colours(painter.image(frame, scale))).containsExactly(Colour.RED.rgb());
    for (char line : "─━═┼╦".toCharArray()) {
      canvas.fill(line, RED);
      BufferedImage image = painter.image(frame, scale);
      assertThat(IntStream.range(0, image.getWidth()))
          .allMatch(x ->
              IntStream.range(0, image.getHeight())
                  .anyMatch(y -> rgb(image, x, y) == Colour.RED.rgb()));
    }
  }

  @Test
  void halvesAndQuartersLieWhereTheyShould() {
    canvas.text(0, 0, "▀▄▌▐▚▟", RED);
    BufferedImage image = painter.image(frame, 1);
    assertThat(
            IntStream.of(9, 10)
                .mapToObj(y ->
                    IntStream.range(0, 12)
                        .mapToObj(x -> rgb(image, 5 * x, y) == Colour.RED.rgb() ? "#" : ".")
                        .collect(joining())))
        .containsExactly("##..#..##..#", "..###..#.###");
  }

  @Test
  void aLetterStaysInItsCell() {
    canvas.put(1, 1, 'M', RED.inverse());
    BufferedImage image = painter.image(frame, 1);
    assertThat(colours(image.getSubimage(10, 20, 10, 20)))
        .contains(Colour.RED.rgb())
        .hasSizeGreaterThan(2);
    assertThat(colours(image.getSubimage(20, 0, 60, 60))).containsExactly(Colour.BLACK.rgb());
  }

  @Test
  void spritesKeepTheirPixelsAndTheirGaps() {
    Sprite dingo = DINGO.at(1, 0, 0).zoomed(2).mirrored(true);
    canvas.sprites(List.of(dingo));
    BufferedImage image = painter.image(frame, 2);
    Bitmap sheet = Bitmap.named(DINGO.name()).orElseThrow();
    assertThat(new Size(48, 48).cells())
        .allMatch(at -> {
          int pixel = sheet.pixel(dingo, at.column(), at.row());
          return rgb(image, 2 * at.column(), 2 * at.row())
              == (pixel == 0 ? Colour.BLACK.rgb() : pixel & 0xffffff);
        });
  }

  @Test
  void cellsCoverSpritesAndDimmingDarkensThem() {
    canvas.area(0, 0, new Size(3, 3)).sprites(List.of(new Sheet("no/such", 80, 60).at(0, 0, 0)));
    canvas.area(0, 1, new Size(1, 1)).dim();
    canvas.put(0, 2, ' ', RED.inverse());
    BufferedImage image = painter.image(frame, 1);
    assertThat(rgb(image, 5, 5)).isEqualTo(0xff00ff);
    assertThat(rgb(image, 15, 5) >> 16).isBetween(60, 110);
    assertThat(rgb(image, 25, 5)).isEqualTo(Colour.RED.rgb());
    assertThat(rgb(image, 35, 5)).isEqualTo(Colour.BLACK.rgb());
  }

  @Test
  void theGlassTakesOnlyAFrameThatHasChanged() {
    FramePanel glass = new FramePanel();
    Frame full = new Frame(FramePanel.SIZE, Look.PIXELS);
    full.canvas().sprites(List.of(DINGO.at(0, 0, 0)));
    assertThat(glass.offer(full)).isTrue();
    assertThat(glass.offer(full)).isFalse();
    full.canvas().sprites(List.of(DINGO.at(0, 1, 0)));
    assertThat(glass.offer(full)).isTrue();
  }

  @Test
  void theSystemsPointerGivesWayOnlyToOneThatShows() {
    FramePanel glass = new FramePanel();
    Frame full = new Frame(FramePanel.SIZE, Look.PIXELS);
    full.canvas().sprites(List.of(DINGO.at(0, 0, 0)));
    glass.offer(full);
    assertThat(glass.drawsPointer(new Cell(0, 0))).isFalse();
    full.canvas().sprites(List.of(new Sheet("wombat/pointers", 16, 16).at(0, 0, 0)));
    full.canvas().put(1, 1, 'x', RED);
    glass.offer(full);
    assertThat(glass.drawsPointer(new Cell(0, 0))).isTrue();
    assertThat(glass.drawsPointer(new Cell(1, 1))).isFalse();
  }

  @Test
  void theGlassFindsTheMouseBetweenItsMargins() {
    FramePanel glass = new FramePanel();
    glass.setSize(2000, 1200);
    assertThat(glass.pointer(Input.Pointer.Action.DOWN, 230, 100))
        .isEqualTo(new Input.Pointer(Input.Pointer.Action.DOWN, 2.5, 1.5));
  }

  private static int rgb(BufferedImage image, int x, int y) {
    return image.getRGB(x, y) & 0xffffff;
  }

  private static List<Integer> colours(BufferedImage image) {
    return new Size(image.getHeight(), image.getWidth())
        .cells()
        .map(at -> rgb(image, at.column(), at.row()))
        .distinct()
        .toList();
  }
}
