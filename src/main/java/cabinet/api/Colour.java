package cabinet.api;

import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * One of the 240 colours that every modern terminal agrees on: numbers 16 to 255 of the xterm
 * palette. The first 16 are left out because themes redefine them.
 */
public record Colour(int index) {
  /** The backdrop of every screen. */
  public static final Colour BLACK = new Colour(232);

  public static final Colour CHARCOAL = new Colour(235);
  public static final Colour SLATE = new Colour(240);
  public static final Colour GREY = new Colour(246);
  public static final Colour SILVER = new Colour(252);
  public static final Colour WHITE = new Colour(231);
  public static final Colour RED = new Colour(203);
  public static final Colour ORANGE = new Colour(208);
  public static final Colour YELLOW = new Colour(220);
  public static final Colour LIME = new Colour(119);
  public static final Colour GREEN = new Colour(41);
  public static final Colour CYAN = new Colour(45);
  public static final Colour BLUE = new Colour(33);
  public static final Colour NAVY = new Colour(18);
  public static final Colour VIOLET = new Colour(99);
  public static final Colour PINK = new Colour(205);
  public static final Colour BROWN = new Colour(130);

  private static final int FIRST = 16;
  private static final int FIRST_GREY = 232;

  public Colour {
    if (index < FIRST || index > 255) {
      throw new IllegalArgumentException("a colour is a number from 16 to 255, not " + index);
    }
  }

  /** The colour closest to {@code 0xRRGGBB}. It searches, so keep the answer in a constant. */
  public static Colour near(int rgb) {
    return IntStream.rangeClosed(FIRST, 255)
        .mapToObj(Colour::new)
        .min(Comparator.comparingInt(colour -> colour.distanceTo(rgb)))
        .orElseThrow();
  }

  /** This colour as {@code 0xRRGGBB}. */
  public int rgb() {
    if (index >= FIRST_GREY) {
      return 0x010101 * (8 + 10 * (index - FIRST_GREY));
    }
    int cube = index - FIRST;
    return level(cube / 36) << 16 | level(cube / 6 % 6) << 8 | level(cube % 6);
  }

  private static int level(int step) {
    return step == 0 ? 0 : 55 + 40 * step;
  }

  private int distanceTo(int rgb) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int gap = ((rgb() >> shift) & 0xff) - ((rgb >> shift) & 0xff);
      sum += gap * gap;
    }
    return sum;
  }
}
