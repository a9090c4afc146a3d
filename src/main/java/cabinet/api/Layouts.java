package cabinet.api;

/** Where the letters of other scripts usually are, for keyboards that send only the letter. */
final class Layouts {
  private static final String US = "qwertyuiopasdfghjklzxcvbnm,.";

  /**
   * The same keys in Russian, Ukrainian, Greek, Hebrew, Arabic and Thai. A space is a key that
   * types no letter of its own. The last three are escaped, since editors would reorder them.
   */
  private static final String OTHERS =
      "йцукенгшщзфывапролдячсмитьбю"
          + "           і                "
          + " ςερτυθιοπασδφγηξκλζχψωβνμ  "
          + "  \u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db"
          + "\u05e2\u05d9\u05d7\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6\u05ea\u05e5"
          + "\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d\u0634\u0633\u064a\u0628"
          + "\u0644\u0627\u062a\u0646\u0645\u0626\u0621\u0624\u0631 \u0649\u0629\u0648\u0632"
          + "\u0e46\u0e44\u0e33\u0e1e\u0e30\u0e31\u0e35\u0e23\u0e19\u0e22\u0e1f\u0e2b\u0e01\u0e14"
          + "\u0e40\u0e49\u0e48\u0e32\u0e2a\u0e1c\u0e1b\u0e41\u0e2d\u0e34\u0e37\u0e17\u0e21\u0e43";

  private Layouts() {}

  /** What a US keyboard has where this character is, or 0 if it is on none of these layouts. */
  static int usualPlaceOf(int character) {
    int at = character <= 0x7f ? -1 : OTHERS.indexOf(Character.toLowerCase(character));
    return at < 0 ? 0 : US.charAt(at % US.length());
  }
}
