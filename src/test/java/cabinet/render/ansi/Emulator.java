package cabinet.render.ansi;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Size;
import cabinet.render.Cells;
import cabinet.render.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/**
 * A strict little terminal: it knows the sequences that we send, and fails on any other. Where real
 * terminals disagree, it leaves rubble.
 */
public final class Emulator {
  /**
   * One cell as the eye sees it, so that two ways to paint the same thing are equal. A colour of -1
   * is the terminal's own.
   */
  public record Spot(String text, int ink, int paper, boolean bold, boolean inverse) {
    public Spot {
      // Bold brightens the first colours on some terminals, and nothing else about a block.
      boolean fixedColours = ink >= 16 && paper >= 16;
      if (paper >= 0 && ink >= 0 && (fixedColours || !bold)) {
        if (inverse != (text.equals("█") || text.equals("▄"))) {
          int swapped = ink;
          ink = paper;
          paper = swapped;
        }
        inverse = false;
        text = text.equals("▄") ? "▀" : text;
        text = text.equals("█") || (text.equals("▀") && ink == paper) ? " " : text;
        bold &= !text.equals("▀");
      }
      boolean blank = text.equals(" ") && !inverse;
      ink = blank ? -1 : ink;
      bold &= !blank;
    }

    static Spot of(long cell) {
      String text =
          IntStream.of(Cells.glyph(cell), Cells.mark(cell))
              .filter(c -> c != 0)
              .mapToObj(Character::toString)
              .collect(joining());
      return new Spot(
          text,
          Cells.ink(cell),
          Cells.paper(cell),
          Cells.has(cell, Cells.BOLD),
          Cells.has(cell, Cells.INVERSE));
    }
  }

  private static final Spot RUBBLE = new Spot("?", -2, -2, false, false);

  private static final Pattern TOKEN =
      Pattern.compile("\033\\[([?<>]?)([0-9;]*)([A-Za-z@])|.", Pattern.DOTALL);

  private final Spot[][] spots;
  private int row;
  private int column;

  /** After a line feed, a Windows console is at the margin and other terminals have not moved. */
  private boolean columnInDoubt;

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

  /** The cells that do not look as they do in the frame. */
  public List<String> differencesFrom(Frame frame) {
    List<String> differences = new ArrayList<>();
    for (Cell cell : frame.size().cells().toList()) {
      Spot wanted = Spot.of(frame.cell(cell.row(), cell.column()));
      Spot found = at(cell.row(), cell.column());
      if (!found.equals(wanted)) {
        differences.add(cell + " is " + found + ", not " + wanted);
      }
    }
    return differences;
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
      Objects.checkIndex(row, spots.length);
      Objects.checkIndex(column, spots[0].length);
    }
    return this;
  }

  private void character(int c) {
    switch (c) {
      case '\r' -> goToColumn(0);
      case '\n' -> {
        row++;
        columnInDoubt |= column != 0;
      }
      case '\b' -> column--;
      default -> print(c);
    }
  }

  private void goToColumn(int to) {
    column = to;
    columnInDoubt = false;
  }

  private void requireColumn() {
    if (columnInDoubt) {
      throw new AssertionError("the column depends on whether LF is taken for CR LF");
    }
  }

  private void print(int c) {
    requireColumn();
    if (Character.isISOControl(c)) {
      throw new AssertionError("control character " + c);
    }
    Spot[] line = spots[row];
    int width = WCWidth.wcwidth(c);
    if (width == 0) {
      line[lastPrinted] = spot(line[lastPrinted].text() + Character.toString(c));
      return;
    }
    // Covering half of a wide character destroys the other half, in no known colour.
    if (line[column].text().isEmpty()) {
      line[column - 1] = RUBBLE;
    }
    if (column + width < line.length && line[column + width].text().isEmpty()) {
      line[column + width] = RUBBLE;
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
      case 'G' -> goToColumn(count - 1);
      case '@', 'P' -> {
        requireColumn();
        assertThat(spots[row])
            .as("a row that shifts has no wide character")
            .noneMatch(spot -> spot.text().isEmpty());
        slide(spots[row], column, letter == '@' ? count : -count, () -> RUBBLE);
      }
      case 'L', 'M' -> {
        requireColumn();
        assertThat(column).as("the column, which only some terminals reset").isZero();
        slide(spots, row, letter == 'L' ? count : -count, this::rubbleRow);
      }
      case 'H' -> {
        row = count - 1;
        goToColumn(numbers.length > 1 ? numbers[1] - 1 : 0);
      }
      case 'm' -> pen(numbers);
      default -> throw new AssertionError("unknown command " + letter);
    }
  }

  /** Inserts or deletes. What comes in has the pen's paper on some terminals, but not on all. */
  private static <T> void slide(T[] items, int from, int by, Supplier<T> incoming) {
    List<T> tail = Arrays.asList(items).subList(from, items.length);
    Collections.rotate(tail, by);
    (by > 0 ? tail.subList(0, by) : tail.subList(tail.size() + by, tail.size()))
        .replaceAll(_ -> incoming.get());
  }

  private Spot[] rubbleRow() {
    return Collections.nCopies(spots[0].length, RUBBLE).toArray(Spot[]::new);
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
