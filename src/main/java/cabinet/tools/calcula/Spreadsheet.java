package cabinet.tools.calcula;

import cabinet.api.Refusal;
import cabinet.api.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A spreadsheet as text: reading one as it was really saved, and writing one that is safe to open.
 */
public final class Spreadsheet {
  /** A row that has something in it, with its cells tidied, and the line that it starts on. */
  public record Row(long line, List<String> cells) {
    public String cell(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }
  }

  private static final Pattern BLANKS = Pattern.compile("(?U)\\s+");

  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

  private Spreadsheet() {}

  /**
   * The first so many rows.
   *
   * @throws Refusal naming the line, if a quotation mark is never closed
   */
  public static List<Row> read(String text, char separator, int most) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    List<Row> rows = new ArrayList<>();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (Iterator<CSVRecord> records = parser.iterator();
          rows.size() < most && records.hasNext(); ) {
        List<String> cells =
            new ArrayList<>(records.next().stream().map(Spreadsheet::tidy).toList());
        while (!cells.isEmpty() && cells.getLast().isEmpty()) {
          cells.removeLast();
        }
        if (!cells.isEmpty()) {
          rows.add(new Row(line, cells));
        }
        line = parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      throw new Refusal(
          "line " + line + ": a quotation mark opens a cell here and is never closed.", e);
    }
    return rows;
  }

  /** Rows as CSV in UTF-8. Numbers stay numbers, and no text can be taken for a formula. */
  public static String write(List<List<Object>> rows) {
    StringBuilder csv = new StringBuilder();
    try {
      for (List<Object> row : rows) {
        CSVFormat.DEFAULT.printRecord(csv, row.stream().map(Spreadsheet::defuse).toArray());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return csv.toString();
  }

  private static Object defuse(Object cell) {
    return cell instanceof String text && !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0
        ? "'" + text
        : cell;
  }

  private static String tidy(String cell) {
    // A spreadsheet that was formatted to its last row saves millions of these.
    if (cell.isEmpty()) {
      return cell;
    }
    return Text.printable(
        BLANKS.matcher(INVISIBLE.matcher(cell).replaceAll("")).replaceAll(" ").strip());
  }
}
