package cabinet.frontend.terminal;

import cabinet.api.Text;
import cabinet.render.Look;
import java.util.List;
import java.util.Map;

/** What a terminal can show, going by what its environment says. Nothing is asked of it. */
public final class LookDetection {
  private static final List<String> RICH =
      List.of("256", "direct", "truecolor", "kitty", "alacritty", "wezterm", "foot", "ghostty");

  private LookDetection() {}

  public static Look of(Map<String, String> environment) {
    String term = environment.getOrDefault("TERM", "");
    Look.Colours colours;
    if (!environment.getOrDefault("NO_COLOR", "").isEmpty()
        || isDecModel(term)
        || term.endsWith("-mono")) {
      colours = Look.Colours.NONE;
    } else if (!environment.getOrDefault("COLORTERM", "").isEmpty()
        || RICH.stream().anyMatch(term::contains)) {
      colours = Look.Colours.FULL;
    } else {
      colours = Look.Colours.SIXTEEN;
    }
    String locale = "";
    for (String name : List.of("LC_ALL", "LC_CTYPE", "LANG")) {
      locale = locale.isEmpty() ? Text.lower(environment.getOrDefault(name, "")) : locale;
    }
    return new Look(colours, locale.contains("utf-8") || locale.contains("utf8"));
  }

  /** A VT100 or one of its successors, as against VTE, on which GNOME's terminals are built. */
  private static boolean isDecModel(String term) {
    return term.startsWith("vt") && term.length() > 2 && Character.isDigit(term.charAt(2));
  }
}
