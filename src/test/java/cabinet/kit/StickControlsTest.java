package cabinet.kit;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Action;
import cabinet.api.Direction;
import cabinet.api.Pace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StickControlsTest {
  private static final Pace PACE = Pace.every(50);
  private static final Action LEFT = StickControls.move(Direction.WEST);
  private static final Action RIGHT = StickControls.move(Direction.EAST);
  private static final Action UP = StickControls.move(Direction.NORTH);
  private static final Action STOP = StickControls.STOP;
  private static final Action FIRE = StickControls.FIRE;

  private final Stick stick = new Stick();
  private final StickControls controls = new StickControls(PACE);

  private int tap(Action... actions) {
    stick.apply(Stream.of(actions).map(controls::act).toList(), PACE);
    return stick.across();
  }

  private List<Stick.Command> hold(Action... actions) {
    List<Stick.Command> commands = controls.hold(stick, List.of(actions), _ -> true, true);
    stick.apply(commands, PACE);
    return commands;
  }

  private List<Integer> tiltAfterHolding(Action... actions) {
    hold(actions);
    return List.of(stick.down(), stick.across());
  }

  @Test
  void aTapGlidesFiringDoesNotStopItAndTheOtherWayDoes() {
    assertThat(List.of(tap(LEFT), tap(), tap(FIRE), tap(RIGHT), tap(RIGHT), tap(STOP)))
        .containsExactly(-1, -1, -1, 0, 1, 0);
  }

  @Test
  void onEachAxisTheLatestHeldActionWins() {
    assertThat(tiltAfterHolding(LEFT)).containsExactly(0, -1);
    assertThat(tiltAfterHolding(LEFT, UP, FIRE)).containsExactly(-1, -1);
    assertThat(tiltAfterHolding(LEFT, UP, RIGHT)).containsExactly(-1, 1);
    assertThat(tiltAfterHolding(LEFT, STOP)).containsExactly(0, 0);
    assertThat(tiltAfterHolding(STOP, LEFT)).containsExactly(0, -1);
    assertThat(tiltAfterHolding()).containsExactly(0, 0);
  }

  @Test
  void holdingOnGivesNoFurtherCommand() {
    assertThat(hold(LEFT)).hasSize(1);
    assertThat(hold(LEFT)).isEmpty();
    assertThat(hold()).hasSize(1);
    assertThat(hold()).isEmpty();
  }

  @Test
  void aShortPressFiresOnceEvenIfTheGunIsReadyAgain() {
    assertThat(IntStream.range(0, 6).map(_ -> hold(FIRE).size())).containsExactly(1, 0, 0, 0, 1, 1);
  }

  @Test
  void aShotIsRememberedForAMomentAndFiredOnce() {
    tap(FIRE);
    tap();
    assertThat(List.of(stick.takeShot(), stick.takeShot())).containsExactly(true, false);
    tap(FIRE);
    IntStream.range(0, 5).forEach(_ -> tap());
    assertThat(stick.takeShot()).isFalse();
  }
}
