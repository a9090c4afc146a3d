package cabinet.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Size;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/** A strict little terminal: it knows the sequences that we send, and fails on any other. */
public final class Emulator {
  /** One cell as the eye sees it. A colour of -1 is the terminal's own. */
  public record Spot(String text, int ink, int paper, boolean bold, boolean inverse) {
    public Spot {
      boolean blank = text.equals(" ") && !inverse;
      ink = blank ? -1 : ink;
      bold &= !blank;
    }
  }

  private static final Pattern TOKEN =
      Pattern.compile("\033\\[([?<>]?)([0-9;]*)([A-Za-z@])|.", Pattern.DOTALL);

  private final Spot[][] spots;
  private int row;
  private int column;
  private int lastPrinted;
  private int ink = -1;
  private int paper = -1;
  private boolean bold;
  private boolean inverse;

  public Emulator(Size size) {
    spots = new Spot[size.rows()][size.columns()];
    Stream.of(spots).forEach(line -> Arrays.fill(line, spot(" ")));
  }

  public Spot at(int spotRow, int spotColumn) {
    return spots[spotRow][spotColumn];
  }

  public List<List<Spot>> picture() {
    return Stream.of(spots).map(List::of).toList();
  }

  public Emulator feed(String stream) {
    for (Matcher token = TOKEN.matcher(stream); token.find(); ) {
      if (token.group(3) == null) {
        character(token.group().codePointAt(0));
      } else if (token.group(1).isEmpty()) {
        command(
            token.group(3).charAt(0),
            Stream.of(token.group(2).split(";", -1))
                .mapToInt(n -> n.isEmpty() ? 0 : Integer.parseInt(n))
                .toArray());
      }
      assertThat(row).as("the cursor's row").isBetween(0, spots.length - 1);
      assertThat(column).as("the cursor's column").isBetween(0, spots[0].length - 1);
    }
    return this;
  }

  private void character(int c) {
    switch (c) {
      case '\r' -> column = 0;
      case '\n' -> row++;
      case '\b' -> column--;
      default -> print(c);
    }
  }

  private void print(int c) {
    assertThat(Character.isISOControl(c)).as("control character %d", c).isFalse();
    Spot[] line = spots[row];
    int width = WCWidth.wcwidth(c);
    if (width == 0) {
      line[lastPrinted] = spot(line[lastPrinted].text() + Character.toString(c));
      return;
    }
    // Covering half of a wide character destroys the other half, in no known colour.
    Spot rubble = new Spot("?", -2, -2, false, false);
    if (line[column].text().isEmpty()) {
      line[column - 1] = rubble;
    }
    if (column + width < line.length && line[column + width].text().isEmpty()) {
      line[column + width] = rubble;
    }
    lastPrinted = column;
    line[column] = spot(Character.toString(c));
    if (width == 2) {
      line[column + 1] = spot("");
    }
    column = Math.min(column + width, line.length - 1);
  }

  private void command(char letter, int[] numbers) {
    int count = Math.max(1, numbers[0]);
    switch (letter) {
      case 'A' -> row -= count;
      case 'B' -> row += count;
      case 'C' -> column += count;
      case 'D' -> column -= count;
      case 'H' -> {
        row = count - 1;
        column = numbers.length > 1 ? numbers[1] - 1 : 0;
      }
      case 'm' -> pen(numbers);
      default -> throw new AssertionError("unknown command " + letter);
    }
  }

  private void pen(int[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      int n = numbers[i];
      switch (n) {
        case 0 -> {
          ink = -1;
          paper = -1;
          bold = false;
          inverse = false;
        }
        case 1, 22 -> bold = n == 1;
        case 7, 27 -> inverse = n == 7;
        case 38 -> ink = numbers[i += 2];
        case 48 -> paper = numbers[i += 2];
        case 39 -> ink = -1;
        case 49 -> paper = -1;
        default -> {
          int colour = n % 10 + (n >= 90 ? 8 : 0);
          switch (n / 10) {
            case 3, 9 -> ink = colour;
            case 4, 10 -> paper = colour;
            default -> throw new AssertionError("unknown attribute " + n);
          }
        }
      }
    }
  }

  private Spot spot(String text) {
    return new Spot(text, ink, paper, bold, inverse);
  }
}
