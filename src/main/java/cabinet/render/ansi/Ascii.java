package cabinet.render.ansi;

import java.text.Normalizer;
import java.util.List;

/** The nearest likeness of each glyph, for a terminal that has only ASCII. */
public final class Ascii {
  /** Each entry is a likeness, and then the glyphs that it stands for. */
  private static final List<String> LIKENESSES =
      List.of(
          "-─━╌┄–—−",
          "=═≡▬",
          "|│┃║╎┆▌▐",
          "#█▓■▮▛▜▙▟▚▞",
          "%▒",
          ":░",
          "\"▀“”",
          "_▄▁▂",
          "'▘▝‘’",
          ".·…▖▗∙",
          "*★☆✶✦✧•♦◆",
          "o●○◦°□◇",
          "@♥",
          "^↑▲△▴",
          "v↓▼▽▾√",
          "<←◀◄◂‹«≤",
          ">→▶►▸›»≥",
          "x×✗",
          "/÷╱",
          "\\╲",
          "~≈",
          "+✓±†",
          " \u00a0");

  private Ascii() {}

  /** The likeness of some lines of text. */
  public static String of(String text) {
    StringBuilder likeness = new StringBuilder();
    text.codePoints().forEach(glyph -> likeness.append(glyph == '\n' ? '\n' : of(glyph)));
    return likeness.toString();
  }

  static char of(int glyph) {
    if (glyph >= ' ' && glyph < 0x7f) {
      return (char) glyph;
    }
    for (int i = 0; i < LIKENESSES.size(); i++) {
      if (LIKENESSES.get(i).indexOf(glyph) > 0) {
        return LIKENESSES.get(i).charAt(0);
      }
    }
    if (Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(glyph))) {
      return '+';
    }
    char bare = Normalizer.normalize(Character.toString(glyph), Normalizer.Form.NFKD).charAt(0);
    return bare > ' ' && bare < 0x7f ? bare : '?';
  }
}
