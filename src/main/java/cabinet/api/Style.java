package cabinet.api;

import org.jspecify.annotations.Nullable;

/**
 * How a glyph is painted. Boldness and inverse video also show where there is no colour.
 *
 * @param paper the background, or null to keep the one that is there
 */
public record Style(Colour ink, @Nullable Colour paper, boolean isBold, boolean isInverse) {
  public static final Style PLAIN = of(Colour.SILVER);
  public static final Style FAINT = of(Colour.GREY);

  public static Style of(Colour ink) {
    return new Style(ink, null, false, false);
  }

  public Style on(Colour background) {
    return new Style(ink, background, isBold, isInverse);
  }

  public Style bold() {
    return new Style(ink, paper, true, isInverse);
  }

  public Style inverse() {
    return new Style(ink, paper, isBold, true);
  }
}
