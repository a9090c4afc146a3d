package cabinet.fuzz;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Option;
import cabinet.api.Refusal;
import cabinet.api.Seated;
import cabinet.api.Text;
import cabinet.cli.play.KeyLists;
import cabinet.engine.Machine;
import cabinet.engine.Options;
import cabinet.frontend.terminal.KeyDecoder;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.tutor.Deck;
import cabinet.games.calcula.view.Narrator;
import cabinet.games.escape.BoardReader;
import cabinet.games.escape.NumberedLines;
import cabinet.games.escape.ScriptReader;
import cabinet.games.lemipc.Lineup;
import cabinet.games.lemipc.Strategy;
import cabinet.host.web.PageMessages;
import cabinet.render.Bitmap;
import cabinet.render.Look;
import cabinet.tools.calcula.InstalledCalcula;
import cabinet.tools.calcula.questions.QuestionTexts;
import cabinet.tools.escape.InstalledEscape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What the parsers of text promise about whatever they accept. */
final class Promises {
  private Promises() {}

  /** After any noise and a silence, the next key is heard. */
  static void keys(String sent) {
    List<Input> heard = new ArrayList<>();
    KeyDecoder decoder = new KeyDecoder(50, heard::add);
    sent.chars().forEach(c -> decoder.accept((char) c));
    decoder.timeOut();
    decoder.accept('q');
    assertThat(heard).allSatisfy(Promises::isSound).endsWith(new Key('q').press());
  }

  static void message(String sent) {
    PageMessages.read(sent).ifPresent(Promises::isSound);
  }

  private static void isSound(Input input) {
    if (input instanceof Input.Paste(String text)) {
      assertThat(text).isEqualTo(Text.printable(text));
    } else if (input instanceof Input.Press(Key key)) {
      assertThat(key.code()).isLessThanOrEqualTo(Character.MAX_CODE_POINT);
    }
  }

  static void board(String text) {
    tidyFormReadsBack(text, any -> BoardReader.read(NumberedLines.of("b", any), _ -> {}).toText());
  }

  static void script(String text) {
    ScriptReader.isScript(NumberedLines.of("s", text));
    tidyFormReadsBack(
        text,
        any ->
            ScriptReader.read(NumberedLines.of("s", any)).stream()
                .map(level -> level.toText("board.txt"))
                .collect(joining()));
  }

  /**
   * A run keeps its files in their tidy form, which must never be refused or mean another thing.
   */
  private static void tidyFormReadsBack(String text, UnaryOperator<String> tidy) {
    String once = tidy.apply(text);
    try {
      assertThat(tidy.apply(once)).isEqualTo(once);
    } catch (Refusal refusal) {
      throw new AssertionError("Its own tidy form was refused:\n" + once, refusal);
    }
  }

  static void questions(String text) {
    Deck deck = QuestionTexts.read(text);
    assertThat(Deck.of(deck.toText())).isEqualTo(deck);
  }

  /** A number that is read has the very digits that were typed. */
  static void answer(String typed) {
    Notation.read(typed)
        .ifPresent(number ->
            assertThat(typed.replaceAll("[^0-9]", "")).matches("0*" + Math.abs(number) + "0*"));
  }

  /** Calcula has a printable reply to every line. */
  static void conversation(String lines) {
    Machine<CalculaState, CalculaCommand> game =
        Machine.start(
            InstalledCalcula.GAME, InstalledCalcula.GAME.setUp(1, Map.of(), false, _ -> {}));
    Narrator narrator = new Narrator();
    for (String line : lines.lines().toList()) {
      if (!game.status().isOver()) {
        game.apply(List.of(new Seated<>(0, new CalculaCommand.Say(line))), _ -> {});
        assertThat(narrator.describe(game.state()))
            .allMatch(said -> said.chars().noneMatch(Character::isISOControl));
      }
    }
    game.picture(Look.FULL);
  }

  /** Every reader of a command-line value either takes it or refuses it. */
  static void argument(String value) {
    List<Runnable> readers =
        new ArrayList<>(
            List.of(
                () -> KeyLists.read(value),
                () -> Lineup.parse(value, Strategy.named("smart")).pieces(),
                () -> Ladder.numbers(value).forEach(Ladder::skill)));
    for (Option option : InstalledCalcula.GAME.description().options()) {
      readers.add(() -> Options.check(option, value));
    }
    readers.add(() -> Options.check(InstalledEscape.GAME.description(), Map.of(value, value)));
    for (Runnable reader : readers) {
      try {
        reader.run();
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage()).endsWith(".");
      }
    }
  }

  /**
   * A sheet is a programmer's file, so a bad one is an illegal argument, which says what is bad.
   */
  static void sprites(String text) {
    Bitmap sheet;
    try {
      sheet = Bitmap.fromXpm(text);
    } catch (IllegalArgumentException mistake) {
      assertThat(mistake).hasMessageContaining("XPM");
      throw new Refusal("Not a sheet.", mistake);
    }
    assertThat(sheet.pixel(sheet.width() - 1, sheet.height() - 1) >>> 24).isIn(0, 255);
  }
}
