package cabinet.tools.calcula.questions;

import cabinet.api.Refusal;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Quiz files that are not plain tables. Read as tables, they would be garbled or blamed wrongly.
 */
enum OtherFormat {
  GIFT(
      "::[^:]+::[^{]*\\{.*|[^{]*\\{ *[#=~][^}]*\\} *",
      "this is a Moodle GIFT quiz, not a table. Put each question and its answer in a row of a"
          + " spreadsheet, and save it as \"CSV UTF-8\"."),
  AIKEN(
      "ANSWER: [A-Z] *",
      "this is a multiple-choice quiz in the Aiken format, not a table. Put each question and its"
          + " answer in a row of a spreadsheet, and save it as \"CSV UTF-8\"."),
  ANKI_HTML(
      "#html:true\\s*",
      "these flash cards are written in HTML, which pupils would see as it stands. Export them"
          + " again without HTML.");

  private static final int TOP_LINES = 30;

  private final Pattern telltale;
  private final String reason;

  OtherFormat(String telltale, String reason) {
    this.telltale = Pattern.compile(telltale);
    this.reason = reason;
  }

  /** Refuses a text that has, near its top, a line that only one of these formats has. */
  static void refuse(String text) {
    List<String> top = text.lines().limit(TOP_LINES).toList();
    for (int i = 0; i < top.size(); i++) {
      for (OtherFormat format : values()) {
        if (format.telltale.matcher(top.get(i)).matches()) {
          throw new Refusal("line " + (i + 1) + ": " + format.reason);
        }
      }
    }
  }
}
