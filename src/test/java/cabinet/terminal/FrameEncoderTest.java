package cabinet.terminal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Colour;
import cabinet.api.Dice;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.frame.Cells;
import cabinet.frame.Frame;
import cabinet.frame.Look;
import cabinet.terminal.Emulator.Spot;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  @Test
  void tmuxAgreesWithTheEmulator(@TempDir Path folder) throws IOException {
    try (Tmux tmux = new Tmux(folder)) {
      for (int seed = 0; seed < 5; seed++) {
        Dice dice = new Dice(seed);
        Frame frame = new Frame(Size.STANDARD, Look.FULL);
        FrameEncoder encoder = new FrameEncoder(Look.FULL);
        StringBuilder stream = new StringBuilder(Modes.ENTER);
        for (int i = 0; i < 100; i++) {
          scribble(frame, dice);
          stream.append(encoder.encode(frame));
        }
        frame.canvas().text(0, 0, "end of " + seed, Style.PLAIN);
        Path file =
            Files.writeString(folder.resolve("stream"), stream.append(encoder.encode(frame)));
        tmux.run("stty -opost -echo; cat " + file + "; read").await("end of " + seed);
        String capture =
            tmux.tmux("capture-pane", "-p", "-e", "-N")
                .replaceFirst("\n$", "")
                .replace("\n", "\r\n");
        assertShows(new Emulator(Size.STANDARD).feed(capture), frame);
        tmux.press("Enter");
      }
    }
  }

  @Test
  void onlyChangedCellsAreSent() {
    Frame frame = new Frame(Size.STANDARD, Look.FULL);
    FrameEncoder encoder = new FrameEncoder(Look.FULL);
    encoder.encode(frame);
    assertThat(encoder.encode(frame).length()).isZero();
    frame.canvas().text(4, 9, "a b", Style.PLAIN);
    assertThat(encoder.encode(frame)).hasToString("\033[5;10Ha b");
  }

  @Test
  void withoutColourOnlyInverseAndBoldAreSent() {
    Frame frame = new Frame(new Size(1, 4), Look.PLAIN);
    frame.canvas().text(0, 1, "ab", Style.of(Colour.RED).on(Colour.NAVY).inverse());
    assertThat(new FrameEncoder(Look.PLAIN).encode(frame))
        .hasToString("\033[1H\033[0m \033[7mab\033[0m ");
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
    "xterm-256color,,,en_GB.UTF-8,FULL,true", "xterm,truecolor,,C.utf8,FULL,true",
        "xterm,,,C,SIXTEEN,false",
    "linux,,,,SIXTEEN,false", "xterm-256color,truecolor,1,de_DE.ISO-8859-1,NONE,false",
        "vt100,,,C,NONE,false"
  })
  void theEnvironmentDecidesTheLook(
      String term,
      String colourTerm,
      String noColour,
      String locale,
      Look.Colours colours,
      boolean unicode) {
    assertThat(
            Looks.of(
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

  private static void scribble(Frame frame, Dice dice) {
    for (int i = dice.below(25); i > 0; i--) {
      Style style =
          new Style(
              dice.pick(COLOURS),
              dice.oneIn(2) ? null : dice.pick(COLOURS),
              dice.oneIn(4),
              dice.oneIn(6));
      frame
          .canvas()
          .text(
              dice.below(frame.size().rows()),
              dice.between(-2, frame.size().columns() - 1),
              dice.pick(SCRAPS),
              style);
    }
  }

  private static void assertShows(Emulator terminal, Frame frame) {
    frame
        .size()
        .cells()
        .forEach(cell ->
            assertThat(terminal.at(cell.row(), cell.column()))
                .as(() -> cell + " of " + frame.lines().get(cell.row()))
                .isEqualTo(spot(frame.cell(cell.row(), cell.column()))));
  }

  private static Spot spot(long cell) {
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
