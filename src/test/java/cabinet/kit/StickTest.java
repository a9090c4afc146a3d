package cabinet.kit;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Pace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StickTest {
  private final Stick stick = new Stick();
  private final Stick.Keys keys = new Stick.Keys();

  private int tick(Input... inputs) {
    stick.obey(
        Stream.of(inputs).flatMap(input -> keys.interpret(input).stream()).toList(),
        Pace.every(50));
    return stick.across();
  }

  @Test
  void withoutReleasesATapGlidesFiringDoesNotStopItAndTheOtherWayDoes() {
    assertThat(
            List.of(
                tick(Key.LEFT.press()),
                tick(),
                tick(Key.SPACE.press()),
                tick(Key.RIGHT.press()),
                tick(Key.RIGHT.press())))
        .containsExactly(-1, -1, -1, 0, 1);
  }

  @Test
  void withReleasesTheShipMovesWhileAKeyIsHeld() {
    tick(Key.LEFT.press());
    assertThat(tick(new Input.Release(Key.LEFT))).isZero();
    assertThat(tick(Key.LEFT.press(), Key.RIGHT.press(), new Input.Release(Key.LEFT))).isEqualTo(1);
  }

  @Test
  void aShotIsRememberedForAMomentAndFiredOnce() {
    tick(Key.SPACE.press());
    tick();
    assertThat(List.of(stick.takeShot(), stick.takeShot())).containsExactly(true, false);
    tick(Key.SPACE.press());
    IntStream.range(0, 5).forEach(_ -> tick());
    assertThat(stick.takeShot()).isFalse();
  }
}
