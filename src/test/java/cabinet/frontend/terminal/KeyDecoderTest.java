package cabinet.frontend.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.api.Key;
import cabinet.api.LineEditor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        "⎋_Gi=1;OK⎋\\",
        "⎋[57441;2u",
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

  /** Russian, Bulgarian, Armenian and Georgian under kitty; then what plain terminals send. */
  @ParameterizedTest
  @CsvSource({
    "⎋[1094::119;;1094u, ц",
    "⎋[1094:1062:119;2;1062u, Ц",
    "⎋[1094::119;65u, Ц",
    "⎋[1091::119;;1091u, у",
    "⎋[1411::119;;1411u, փ",
    "⎋[4332::119;;4332u, წ",
    "ц, ц",
    "Ц, Ц",
    "ς, ς",
    "ص, ص",
    "ไ, ไ"
  })
  void onAnyLayoutTheKeyInThePlaceOfWSteersAndStillTypesItsOwnLetter(String sent, String typed) {
    Input input = decode(sent).getFirst();
    assertThat(inputs).containsExactly(new Key(typed.codePointAt(0)).press());
    assertThat(input.is('w')).isTrue();
    assertThat(input.is('e')).isFalse();
    assertThat(input.direction()).contains(Direction.NORTH);
    LineEditor name = new LineEditor("", 9);
    name.handle(input);
    assertThat(name.text()).isEqualTo(typed);
  }

  @ParameterizedTest
  @CsvSource({
    "йцукенгшщзфывапролдячсмить, qwertyuiopasdfghjklzxcvbnm",
    "фівбю, 'asd,.'",
    "ςερτυθιοπασδφγηξκλζχψωβνμ, wertyuiopasdfghjklzxcvbnm",
    "קפשדגלךזצ, epasdklzm",
    "ضحشسيمئة, qpasdlzm",
    "ๆยฟหกสผท, qpasdlzm",
    "éßzQ, éßzQ"
  })
  void plainLettersOfOtherScriptsStandForTheKeysInTheirUsualPlaces(String typed, String meant) {
    assertThat(typed.chars().map(c -> new Key(c).latin().code()).toArray())
        .isEqualTo(meant.chars().toArray());
  }

  @Test
  void controlKeysAndReleasesGoByThePlaceToo() {
    decode("⎋[1089::99;5u⎋[1089;5u⎋[1377::97;1:3u");
    assertThat(inputs).startsWith(Key.control('c').press(), Key.control('c').press());
    assertThat(((Input.Release) inputs.getLast()).key().direction()).contains(Direction.WEST);
  }

  @Test
  void latinLayoutsKeepTheirOwnLettersAndSigns() {
    // AZERTY's A, Dvorak's apostrophe and Ctrl-J, and Turkish's dotless I.
    decode("⎋[97::113;;97u⎋[39::113;;39u⎋[106::99;5u⎋[305::105;;305u");
    assertThat(inputs)
        .hasSize(4)
        .noneMatch(input -> input.is('q') || input.is('i') || input.is(Key.control('c')));
  }

  @Test
  void amongGreekLettersTheSignInThePlaceOfQIsQ() {
    assertThat(decode("⎋[963::115;;963u⎋[59::113;;59u").getLast())
        .matches(input -> input.is('q') && input.is(';'));
  }

  @ParameterizedTest
  @CsvSource({
    "⎋[49:33;2;33u, !", "⎋[49:33;2u, !", "⎋[97;2u, A", "⎋[97;66u, a", "⎋[101;;233u, é",
    "⎋[0;;26085:26412u, 日本", "⎋[0;;128512u, 😀", "⎋[57400;129;49u, 1", "⎋[57415u, =", "⎋Oq⎋Ok, 1+"
  })
  void reportedKeysTypeTheirText(String sent, String text) {
    assertThat(decode(sent))
        .isEqualTo(text.codePoints().mapToObj(c -> new Key(c).press()).toList());
  }

  @Test
  void theKeypadHasItsOwnEnterAndEditingKeys() {
    assertThat(decode("⎋OMs⎋[57414u⎋[57421u⎋[57422u⎋[57423u⎋[57424u⎋[57426u"))
        .containsExactly(
            Key.ENTER.press(),
            new Key('s').press(),
            Key.ENTER.press(),
            Key.PAGE_UP.press(),
            Key.PAGE_DOWN.press(),
            Key.HOME.press(),
            Key.END.press(),
            Key.DELETE.press());
  }

  @ParameterizedTest
  @ValueSource(strings = {"⎋]", "⎋P", "⎋_", "⎋^", "⎋X"})
  void altWithAKeyThatBeginsAStringCostsNoOtherKey(String alt) {
    decode(alt + "s" + alt + "⎋[A" + alt);
    assertThat(decoder.patience()).isEqualTo(50);
    decoder.timeOut();
    assertThat(decode("1"))
        .containsExactly(new Key('s').press(), Key.UP.press(), new Key('1').press());
  }

  @Test
  void aStringThatNeverEndsGivesWayToAnArrowOrAControlKey() {
    assertThat(decode("⎋]11;rg⎋[A⎋]11;rg\003"))
        .containsExactly(Key.UP.press(), Key.control('c').press());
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
