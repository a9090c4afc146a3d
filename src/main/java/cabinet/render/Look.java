package cabinet.render;

import cabinet.api.Size;

/** What a screen is able to show. */
public record Look(Colours colours, boolean unicode, boolean pixels) {
  public static final Look FULL = new Look(Colours.FULL, true);

  /** Text with no colour, as a headless run prints it. */
  public static final Look PLAIN = new Look(Colours.NONE, true);

  /** Every colour and glyph, and sprites too. */
  public static final Look PIXELS = new Look(Colours.FULL, true, true);

  /** The cells of a screen with pixels, which make 800 x 600. */
  public static final Size WINDOW = new Size(30, 80);

  /** A screen of characters alone. */
  public Look(Colours colours, boolean unicode) {
    this(colours, unicode, false);
  }

  /** How many colours there are to paint with. */
  public enum Colours {
    NONE,
    SIXTEEN,
    FULL
  }
}
