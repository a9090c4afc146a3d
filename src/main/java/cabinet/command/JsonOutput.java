package cabinet.command;

import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import java.io.PrintStream;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Prints records, and lists of them, as JSON. A component that is null is left out. */
public final class JsonOutput {
  private static final Pattern BEYOND_ASCII = Pattern.compile("[^ -~]+");

  private JsonOutput() {}

  public static void print(PrintStream out, Object value) {
    String json = new GsonBuilder().disableHtmlEscaping().create().toJson(value);
    // In pure ASCII it reads the same in every locale, and can command no terminal.
    out.println(
        BEYOND_ASCII
            .matcher(json)
            .replaceAll(run ->
                run.group()
                    .chars()
                    .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                    .collect(joining())));
  }
}
