package cabinet.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.api.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyDecoderTest {
  private final List<Input> inputs = new ArrayList<>();
  private final KeyDecoder decoder = new KeyDecoder(50, inputs::add);

  private List<Input> decode(String text) {
    text.replace('⎋', '\033').chars().forEach(c -> decoder.accept((char) c));
    return inputs;
  }

  @ParameterizedTest
  @ValueSource(strings = {"⎋[A", "⎋OA", "⎋[1;5A", "⎋[1;1:1A", "⎋[1;129:2A", "⎋[57419u"})
  void everyFormOfAnArrowIsAnArrow(String sequence) {
    assertThat(decode(sequence)).containsExactly(Key.UP.press());
  }

  @ParameterizedTest
  @ValueSource(strings = {"⎋OP", "⎋[11~", "⎋[[A", "⎋[P"})
  void everyFormOfF1IsF1(String sequence) {
    assertThat(decode(sequence)).containsExactly(Key.F1.press());
  }

  @Test
  void aLoneEscapeIsDecidedAfterAShortWaitAndASplitArrowIsWaitedFor() {
    assertThat(decode("⎋")).isEmpty();
    assertThat(decoder.patience()).isEqualTo(50);
    assertThat(decode("[")).isEmpty();
    assertThat(decoder.patience()).isGreaterThan(1000);
    decode("B⎋");
    decoder.timeOut();
    assertThat(inputs).containsExactly(Key.DOWN.press(), Key.ESCAPE.press());
    assertThat(decoder.patience()).isZero();
  }

  @Test
  void anEscapeBunchedWithTheNextKeyIsNotLost() {
    assertThat(decode("⎋s⎋⎋[C"))
        .containsExactly(
            Key.ESCAPE.press(), new Key('s').press(), Key.ESCAPE.press(), Key.RIGHT.press());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "⎋[?64;1;2c",
        "⎋[99999999999999999999k",
        "⎋[12;40R",
        "⎋]11;rgb:kk/ss/qq\007",
        "⎋P>|kitty⎋\\",
        "⎋[Mksq",
        "⎋[I",
        "⎋[<64;3;3M",
        "⎋[107;3u"
      })
  void unknownSequencesAreSwallowedWhole(String sequence) {
    assertThat(decode(sequence + "x")).containsExactly(new Key('x').press());
  }

  @Test
  void aPasteIsOneLineOfTextAndNoKeys() {
    assertThat(decode("⎋[200~sk\nq⎋[201~")).containsExactly(new Input.Paste("sk q"));
  }

  @Test
  void kittyReportsReleasesAndControlKeys() {
    assertThat(decode("a⎋[97;1:3u⎋[1;1:3D⎋[27u⎋[99;5u⎋[99;69u"))
        .containsExactly(
            new Key('a').press(),
            new Input.Release(new Key('a')),
            new Input.Release(Key.LEFT),
            Key.ESCAPE.press(),
            Key.control('c').press(),
            Key.control('c').press());
  }

  @Test
  void theMouseIsReportedAtTheMiddleOfItsCell() {
    assertThat(decode("⎋[<0;10;3M⎋[<32;11;3M⎋[<0;11;3m⎋[<35;1;1M"))
        .containsExactly(
            new Pointer(Pointer.Action.DOWN, 2.5, 9.5),
            new Pointer(Pointer.Action.DRAG, 2.5, 10.5),
            new Pointer(Pointer.Action.UP, 2.5, 10.5),
            new Pointer(Pointer.Action.MOVE, 0.5, 0.5));
  }

  @Test
  void enterBackspaceAndWideCharactersHaveOneFormEach() {
    assertThat(decode("\r\n\n\b\177😀"))
        .containsExactly(
            Key.ENTER.press(),
            Key.ENTER.press(),
            Key.BACKSPACE.press(),
            Key.BACKSPACE.press(),
            new Key(0x1f600).press());
  }

  @Property(tries = 500, seed = "3")
  void afterAnyNoiseAndAPauseKeysWorkAgain(@ForAll long seed) {
    List<Input> seen = new ArrayList<>();
    KeyDecoder noisy = new KeyDecoder(50, seen::add);
    Dice dice = new Dice(seed);
    String noise = "\033\033\033[[[O;;:<0123456789uM~mP]\\ \0";
    IntStream.range(0, 60).forEach(_ -> noisy.accept(noise.charAt(dice.below(noise.length()))));
    noisy.timeOut();
    noisy.accept('q');
    assertThat(seen).endsWith(new Key('q').press());
  }
}
