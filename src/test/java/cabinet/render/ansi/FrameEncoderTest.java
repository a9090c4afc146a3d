package cabinet.render.ansi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Dice;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.frontend.terminal.LookDetection;
import cabinet.render.Cells;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.ansi.Emulator.Spot;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrameEncoderTest {
  private static final List<String> SCRAPS =
      List.of(" ", "      ", "a", "hello", "#####", "▀▄█", "日本", "e\u0301", "─╮", "x y z", "𝄞");
  private static final List<Colour> COLOURS =
      List.of(Colour.BLACK, Colour.CHARCOAL, Colour.RED, Colour.GREEN, Colour.WHITE, Colour.NAVY);

  @Property(tries = 300, seed = "1")
  void aTerminalShowsEveryFrameExactly(@ForAll long seed) {
    Dice dice = new Dice(seed);
    Frame frame = new Frame(new Size(dice.between(1, 14), dice.between(2, 120)), Look.FULL);
    FrameEncoder encoder = new FrameEncoder(Look.FULL);
    Emulator terminal = new Emulator(frame.size());
    for (int i = 0; i < 8; i++) {
      scribble(frame, dice);
      terminal.feed(encoder.encode(frame).toString());
      assertShows(terminal, frame);
    }
  }

  @Property(tries = 200, seed = "2")
  void onAPoorerTerminalChangesAddUpToAFullRepaint(
      @ForAll long seed, @ForAll Look.Colours colours, @ForAll boolean unicode) {
    Dice dice = new Dice(seed);
    Look look = new Look(colours, unicode);
    Frame frame = new Frame(new Size(6, 30), look);
    FrameEncoder encoder = new FrameEncoder(look);
    Emulator terminal = new Emulator(frame.size());
    for (int i = 0; i < 8; i++) {
      scribble(frame, dice);
      String bytes = encoder.encode(frame).toString();
      assertThat(unicode || bytes.chars().allMatch(c -> c < 0x80)).isTrue();
      assertThat(terminal.feed(bytes).picture())
          .isEqualTo(
              new Emulator(frame.size())
                  .feed(new FrameEncoder(look).encode(frame).toString())
                  .picture());
    }
    int most =
        switch (colours) {
          case NONE -> -1;
          case SIXTEEN -> 15;
          case FULL -> 255;
        };
    // Under any theme the picture is ours: every cell has its paper set, or none has any colour.
    assertThat(terminal.picture().stream().flatMap(List::stream))
        .allSatisfy(spot -> {
          assertThat(spot.paper()).isBetween(Math.min(0, most), most);
          assertThat(spot.ink()).isLessThanOrEqualTo(most);
        });
  }

  @Property(tries = 150, seed = "3")
  void partsThatScrollOrShiftEndUpAsIfPaintedAfresh(
      @ForAll long seed, @ForAll Look.Colours colours, @ForAll boolean unicode) {
    Dice dice = new Dice(seed);
    Look look = new Look(colours, unicode);
    Frame frame = speckled(new Size(dice.between(1, 12), dice.between(2, 60)), look, dice);
    FrameEncoder encoder = new FrameEncoder(look);
    Emulator terminal = new Emulator(frame.size());
    // A cast is often played in a larger window, where nothing may stray outside the picture.
    Emulator larger = new Emulator(new Size(14, 63));
    for (int i = 0; i < 8; i++) {
      slide(frame, dice);
      scribble(frame, dice, dice.below(2));
      String bytes = encoder.encode(frame).toString();
      String afresh = new FrameEncoder(look).encode(frame).toString();
      assertThat(terminal.feed(bytes).picture())
          .isEqualTo(new Emulator(frame.size()).feed(afresh).picture());
      larger.feed(bytes);
      for (Cell cell : new Size(14, 63).cells().toList()) {
        Spot spot = larger.at(cell.row(), cell.column());
        if (frame.size().contains(cell)
            ? !spot.equals(terminal.at(cell.row(), cell.column()))
            : spot.paper() >= 0) {
          fail("a larger window has " + spot + " at " + cell);
        }
      }
    }
  }

  @Test
  void aTallScreenShiftsInEveryRow() {
    Frame frame = speckled(new Size(150, 40), Look.FULL, new Dice(1));
    FrameEncoder encoder = new FrameEncoder(Look.FULL);
    Emulator terminal = new Emulator(frame.size()).feed(encoder.encode(frame).toString());
    System.arraycopy(frame.cells(), 0, frame.cells(), 1, frame.size().area() - 1);
    String bytes = encoder.encode(frame).toString();
    assertShows(terminal.feed(bytes), frame);
    assertThat(bytes.chars().filter(c -> c == '@')).hasSize(150);
  }

  @ParameterizedTest
  @ValueSource(ints = {-80, 80, -2, -1, 1, 2})
  void aPictureThatMovesWholeCostsATenthOfPaintingIt(int by) {
    Frame frame = speckled(Size.STANDARD, Look.FULL, new Dice(1));
    FrameEncoder encoder = new FrameEncoder(Look.FULL);
    int whole = encoder.encode(frame).length();
    long[] cells = frame.cells();
    System.arraycopy(cells, Math.max(0, -by), cells, Math.max(0, by), cells.length - Math.abs(by));
    assertThat(encoder.encode(frame).length()).isLessThan(whole / 10);
  }

  @Test
  void aTerminalWithoutColourGetsOnlyWhatAVt100Knows() {
    Dice dice = new Dice(1);
    Frame frame = speckled(Size.STANDARD, Look.PLAIN, dice);
    FrameEncoder encoder = new FrameEncoder(Look.PLAIN);
    for (int i = 0; i < 20; i++) {
      slide(frame, dice);
      assertThat(
              encoder.encode(frame).toString().replaceAll("\033\\[([0-9;]*[ABCDH]|[017;]+m)", ""))
          .doesNotContain("\033");
    }
  }

  @Test
  void tmuxAgreesWithTheEmulator(@TempDir Path folder) throws IOException {
    try (TmuxPlayer tmux = new TmuxPlayer(folder)) {
      for (int seed = 0; seed < 6; seed++) {
        Dice dice = new Dice(seed);
        Frame frame = speckled(Size.STANDARD, Look.FULL, dice);
        FrameEncoder encoder = new FrameEncoder(Look.FULL);
        StringBuilder stream = new StringBuilder(Modes.BEGIN_PICTURE);
        for (int i = 0; i < 60; i++) {
          slide(frame, dice);
          scribble(frame, dice, seed % 2 * dice.below(25));
          stream.append(encoder.encode(frame));
        }
        assertShows(tmux.show(stream.toString()), frame);
      }
    }
  }

  @Test
  void everyGameIsRightInTmux(@TempDir Path folder) throws IOException {
    try (TmuxPlayer tmux = new TmuxPlayer(folder)) {
      for (Footage footage : Footage.ofEverything(7, 200, Look.FULL).toList()) {
        FrameEncoder encoder = new FrameEncoder(Look.FULL);
        StringBuilder stream = new StringBuilder(Modes.BEGIN_PICTURE);
        footage.frames().forEach(frame -> stream.append(encoder.encode(frame)));
        assertShows(tmux.show(stream.toString()), footage.frames().getLast());
      }
    }
  }

  @Test
  void everyGameIsRightOnAConsoleThatTurnsLfIntoCrLf() {
    for (Footage footage : Footage.ofEverything(3, 40, Look.FULL).toList()) {
      FrameEncoder encoder = new FrameEncoder(Look.FULL);
      Emulator console = new Emulator(footage.frames().getFirst().size());
      for (Frame frame : footage.frames()) {
        assertShows(console.feed(encoder.encode(frame).toString().replace("\n", "\r\n")), frame);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"11,0,↓←", "12,0,↓↓←", "11,10,⎋[B", "11,9,⎋[B⌫", "11,40,↓⎋[41G"})
  void aLineFeedIsStillUsedWhereTheColumnIsThenSet(int row, int column, String move) {
    OutputBuffer ink = new OutputBuffer();
    TerminalCursor cursor = new TerminalCursor(ink, true);
    cursor.moveTo(10, 10);
    ink.clear();
    cursor.moveTo(row, column);
    assertThat(ink)
        .hasToString(
            move.replace('↓', '\n').replace('←', '\r').replace('⌫', '\b').replace('⎋', '\033'));
  }

  @Test
  void aFigureIsPaperWithTheBackdropInkedOnIt() {
    Frame frame = new Frame(new Size(1, 9), Look.FULL);
    FrameEncoder encoder = new FrameEncoder(Look.FULL);
    encoder.encode(frame);
    frame.canvas().text(0, 0, "▄██▀", Style.of(Colour.RED));
    assertThat(encoder.encode(frame)).hasToString("\r\033[48;5;203m▀  ▄");
  }

  @Test
  void playAllocatesNothing() {
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (Look look : List.of(Look.FULL, new Look(Look.Colours.SIXTEEN, false))) {
      Dice dice = new Dice(1);
      Frame frame = speckled(Size.STANDARD, look, dice);
      Frame[] frames = new Frame[50];
      for (int i = 0; i < frames.length; i++) {
        slide(frame, dice);
        frames[i] = frame.copyInto(null);
      }
      FrameEncoder encoder = new FrameEncoder(look);
      // The first showing loads classes and grows the buffer.
      Stream.of(frames).forEach(encoder::encode);
      long before = thread.getCurrentThreadAllocatedBytes();
      for (Frame next : frames) {
        encoder.encode(next);
      }
      long allocated = thread.getCurrentThreadAllocatedBytes() - before;
      assertThat(allocated / frames.length).as("less than any object a frame").isLessThan(16);
    }
  }

  @Test
  void eachColourIsNamedOnce() {
    Frame frame = new Frame(Size.STANDARD, Look.FULL);
    FrameEncoder encoder = new FrameEncoder(Look.FULL);
    encoder.encode(frame);
    for (int row = 0; row < 20; row++) {
      frame.canvas().text(row, 3 * row, "x", Style.of(row % 2 == 0 ? Colour.RED : Colour.GREEN));
    }
    assertThat(encoder.encode(frame).toString()).containsOnlyOnce(";203m").containsOnlyOnce(";41m");
  }

  @Test
  void onlyChangedCellsAreSent() {
    Frame frame = new Frame(Size.STANDARD, Look.FULL);
    FrameEncoder encoder = new FrameEncoder(Look.FULL);
    encoder.encode(frame);
    assertThat(encoder.encode(frame).length()).isZero();
    frame.canvas().text(4, 9, "a b", Style.PLAIN);
    assertThat(encoder.encode(frame)).hasToString("\033[5;10H\033[38;5;252ma b");
  }

  @Test
  void withoutColourOnlyInverseAndBoldAreSent() {
    Frame frame = new Frame(new Size(1, 4), Look.PLAIN);
    frame.canvas().text(0, 1, "ab", Style.of(Colour.RED).on(Colour.NAVY).inverse());
    assertThat(new FrameEncoder(Look.PLAIN).encode(frame))
        .hasToString("\033[H\033[0m \033[7mab\033[0m ");
  }

  @Test
  void asciiHasALikenessForEachGlyphAndKeepsColumns() {
    Look ascii = new Look(Look.Colours.NONE, false);
    Frame frame = new Frame(new Size(1, 9), ascii);
    frame.canvas().text(0, 0, "╭─█é日×←|", Style.PLAIN);
    assertThat(new FrameEncoder(ascii).encode(frame).toString()).endsWith("+-#e??x<|");
  }

  @Test
  void theNamedColoursStayApartInSixteen() {
    assertThat(
            Stream.of(
                    Colour.RED,
                    Colour.ORANGE,
                    Colour.YELLOW,
                    Colour.GREEN,
                    Colour.CYAN,
                    Colour.BLUE,
                    Colour.PINK,
                    Colour.WHITE,
                    Colour.BLACK)
                .map(colour ->
                    SixteenColours.pen(Cells.of('█', Cells.pen(colour.index(), colour.index(), 0)))
                        & 0xff))
        .containsExactly(9, 3, 11, 10, 14, 12, 13, 15, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "xterm-256color,,,en_GB.UTF-8,FULL,true",
    "xterm,truecolor,,C.utf8,FULL,true",
    "xterm,,,C,SIXTEEN,false",
    "linux,,,,SIXTEEN,false",
    "xterm-256color,truecolor,1,de_DE.ISO-8859-1,NONE,false",
    "vt100,,,C,NONE,false",
    "vt220,,,C,NONE,false",
    "vte-256color,,,C,FULL,false",
    "vte,,,C,SIXTEEN,false"
  })
  void theEnvironmentDecidesTheLook(
      String term,
      String colourTerm,
      String noColour,
      String locale,
      Look.Colours colours,
      boolean unicode) {
    assertThat(
            LookDetection.of(
                Map.of(
                    "TERM",
                    term,
                    "COLORTERM",
                    Objects.toString(colourTerm, ""),
                    "NO_COLOR",
                    Objects.toString(noColour, ""),
                    "LANG",
                    Objects.toString(locale, ""))))
        .isEqualTo(new Look(colours, unicode));
  }

  private static Style style(Dice dice) {
    return new Style(
        dice.pick(COLOURS),
        dice.oneIn(2) ? null : dice.pick(COLOURS),
        dice.oneIn(4),
        dice.oneIn(6));
  }

  private static void scribble(Frame frame, Dice dice) {
    scribble(frame, dice, dice.below(25));
  }

  private static void scribble(Frame frame, Dice dice, int scraps) {
    for (int i = 0; i < scraps; i++) {
      int row = dice.below(frame.size().rows());
      int column = dice.between(-2, frame.size().columns() - 1);
      frame.canvas().text(row, column, dice.pick(SCRAPS), style(dice));
    }
  }

  /** Moves a rectangle of the picture, often as wide as the screen, by a cell or two. */
  private static void slide(Frame frame, Dice dice) {
    Frame before = frame.copyInto(null);
    Size size = frame.size();
    int top = dice.below(1 + size.rows() / 3);
    int bottom = size.rows() - dice.below(1 + size.rows() / 3);
    int left = dice.oneIn(2) ? 0 : dice.below(1 + size.columns() / 3);
    int right = size.columns() - (dice.oneIn(2) ? 0 : dice.below(1 + size.columns() / 3));
    int down = dice.oneIn(2) ? 0 : dice.between(-1, 1);
    int across = down != 0 && !dice.oneIn(5) ? 0 : dice.between(-2, 2);
    for (int row = top; row < bottom; row++) {
      for (int column = left; column < right; column++) {
        long cell =
            before.cell(
                Math.floorMod(row - down, size.rows()),
                Math.floorMod(column - across, size.columns()));
        if (Cells.glyph(cell) != Cells.CONTINUATION) {
          Style style =
              new Style(
                  new Colour(Cells.ink(cell)),
                  new Colour(Cells.paper(cell)),
                  Cells.has(cell, Cells.BOLD),
                  Cells.has(cell, Cells.INVERSE));
          frame.canvas().put(row, column, Cells.glyph(cell), style);
        }
      }
    }
  }

  /** A screen that is full of detail, with no wide character. */
  private static Frame speckled(Size size, Look look, Dice dice) {
    Frame frame = new Frame(size, look);
    size.cells()
        .forEach(cell ->
            frame
                .canvas()
                .put(cell.row(), cell.column(), "  ab▀▄█".charAt(dice.below(7)), style(dice)));
    return frame;
  }

  private static void assertShows(Emulator terminal, Frame frame) {
    assertThat(terminal.differencesFrom(frame)).as(frame::toString).isEmpty();
  }
}
