package cabinet.tools.calcula.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.UsageError;
import cabinet.tools.calcula.LineMode;
import java.io.PrintStream;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The choice of text, CSV or HTML that reports and worksheets offer. */
final class DocumentFormat {
  @Option(names = "--csv", description = "Print CSV, for a spreadsheet.")
  boolean csv;

  @Option(names = "--html", description = "Print one self-contained web page.")
  boolean html;

  /** Prints the chosen form. CSV and HTML are files, so they are UTF-8 whatever the locale. */
  void print(
      PrintStream out, Supplier<String> asText, Supplier<String> asCsv, Supplier<String> asHtml) {
    if (csv && html) {
      throw new UsageError("Give --csv or --html, not both.");
    }
    if (csv || html) {
      out.writeBytes((csv ? asCsv : asHtml).get().getBytes(UTF_8));
    } else {
      out.writeBytes(LineMode.fitFor(out, asText.get()).getBytes(out.charset()));
    }
  }
}
