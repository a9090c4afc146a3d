package cabinet.render.ansi;

import cabinet.api.Colour;
import cabinet.render.Cells;

/** The palette on a terminal with 16 colours. Hue is kept first, since games tell things by it. */
final class SixteenColours {
  private static final int BRIGHT = 8;

  /** Where each band of hue ends, in degrees, and its colour. Orange is dark yellow. */
  private static final int[] HUE_ENDS = {18, 70, 160, 196, 258, 340, 360};

  private static final int[] HUE_COLOURS = {1, 3, 2, 6, 4, 5, 1};
  private static final int[] NEAREST = new int[256];

  static {
    for (int index = 16; index < NEAREST.length; index++) {
      NEAREST[index] = nearest(new Colour(index).rgb());
    }
  }

  private SixteenColours() {}

  /** The same pen in 16 colours. Ink that could be told from its paper still can. */
  static int pen(long cell) {
    int ink = NEAREST[Cells.ink(cell)];
    int paper = NEAREST[Cells.paper(cell)];
    boolean block =
        Cells.glyph(cell) == '▀' || Cells.glyph(cell) == '▄' || Cells.glyph(cell) == '█';
    if (ink == paper && !block && Cells.ink(cell) != Cells.paper(cell)) {
      ink ^= BRIGHT;
    }
    return Cells.pen(ink, paper, Cells.pen(cell) & (Cells.BOLD | Cells.INVERSE));
  }

  private static int nearest(int rgb) {
    int red = rgb >> 16;
    int green = (rgb >> 8) & 0xff;
    int blue = rgb & 0xff;
    int most = Math.max(red, Math.max(green, blue));
    int chroma = most - Math.min(red, Math.min(green, blue));
    if (chroma < 48) {
      return most < 0x48 ? 0 : most < 0x90 ? BRIGHT : most < 0xe4 ? 7 : 7 + BRIGHT;
    }
    int hue =
        Math.floorMod(
            most == red
                ? 60 * (green - blue) / chroma
                : most == green
                    ? 120 + 60 * (blue - red) / chroma
                    : 240 + 60 * (red - green) / chroma,
            360);
    int band = 0;
    while (hue >= HUE_ENDS[band]) {
      band++;
    }
    boolean orange = hue >= 18 && hue < 45;
    return HUE_COLOURS[band] + (most > 0xd0 && !orange ? BRIGHT : 0);
  }
}
