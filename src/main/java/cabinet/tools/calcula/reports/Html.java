package cabinet.tools.calcula.reports;

import cabinet.api.Text;
import cabinet.games.calcula.maths.Notation;
import java.util.Arrays;

/** A page that needs no other file. Markup comes only from templates: every value is escaped. */
final class Html {
  private final StringBuilder page = new StringBuilder();

  Html(String title) {
    add(
        """
        <!doctype html>
        <html lang="en"><head><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <title>{0}</title>
        """,
        title);
    page.append("<style>\n")
        .append(Text.resource(Html.class, "page.css"))
        .append("</style></head><body>\n");
  }

  /** Adds markup, with each {@code {0}}, {@code {1}} and so on replaced by that value as text. */
  void add(String template, Object... values) {
    Object[] escaped = new Object[values.length];
    Arrays.setAll(escaped, i -> values[i] instanceof String text ? escape(text) : values[i]);
    page.append(Notation.fill(template, escaped));
  }

  String finish() {
    return page + "</body></html>\n";
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
