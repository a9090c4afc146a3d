package cabinet.terminal;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The nearest likeness of each glyph, for a terminal that has only ASCII. */
final class Ascii {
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

  private static final Map<Integer, Character> TABLE = new HashMap<>();

  static {
    for (String entry : LIKENESSES) {
      entry.codePoints().skip(1).forEach(glyph -> TABLE.put(glyph, entry.charAt(0)));
    }
  }

  private Ascii() {}

  static char of(int glyph) {
    if (glyph >= ' ' && glyph < 0x7f) {
      return (char) glyph;
    }
    Character likeness = TABLE.get(glyph);
    if (likeness != null) {
      return likeness;
    }
    if (Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(glyph))) {
      return '+';
    }
    char bare = Normalizer.normalize(Character.toString(glyph), Normalizer.Form.NFKD).charAt(0);
    return bare > ' ' && bare < 0x7f ? bare : '?';
  }
}
