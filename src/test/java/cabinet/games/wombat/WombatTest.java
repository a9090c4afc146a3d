package cabinet.games.wombat;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Action;
import cabinet.api.Cell;
import cabinet.api.Device;
import cabinet.api.Direction;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Sound;
import cabinet.testing.Play;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WombatTest {
  private static final String[] FIELD = {".....#D", ".....##", "..W..#E", ".....##", ".....##"};

  @ParameterizedTest
  @EnumSource(Direction.class)
  void itIsAsFastOneWayAsAnother(Direction way) {
    assertThat(DrawnMazes.on(FIELD).press(Key.arrow(way)).tick(16).state().wombat.spot)
        .isEqualTo(Spot.middleOf(new Cell(2, 2).step(way).step(way)));
  }

  @Test
  void whereNoReleaseIsReportedItGoesOnUntilX() {
    assertThat(tileOf(DrawnMazes.on(FIELD).type("d").tick(8).type("x").tick(50)))
        .isEqualTo(new Cell(2, 3));
  }

  @Test
  void aTerminalsFirstReleaseEndsWhatWasTakenForATap() {
    Input release = new Input.Release(new Key('d'));
    assertThat(tileOf(DrawnMazes.on(FIELD).type("d").tick(8).feed(release).tick(50)))
        .isEqualTo(new Cell(2, 3));
  }

  @Test
  void aHeldKeyWalksUntilItComesUpOrXOverrulesIt() {
    for (Input stop : List.of(new Key('x').press(), new Input.Release(new Key('d')))) {
      assertThat(tileOf(inAWindow().type("d").tick(8).feed(stop).tick(50)))
          .isEqualTo(new Cell(2, 3));
    }
  }

  @Test
  void aKeyThatIsStillHeldTakesOver() {
    var play = inAWindow().press(Key.RIGHT).tick(8).press(Key.UP).tick(8);
    assertThat(tileOf(play.feed(new Input.Release(Key.UP)).tick(8))).isEqualTo(new Cell(1, 4));
  }

  @Test
  void holdingGivesACommandOnlyWhenSomethingMustChange() {
    var view = new WombatMaze().view();
    List<Action> up = List.of(WombatActions.WALK.getFirst());
    var play = DrawnMazes.on(FIELD);
    assertThat(view.hold(play.state(), List.of())).isEmpty();
    assertThat(view.hold(play.state(), up))
        .containsExactly(new WombatCommand.Steer(Direction.NORTH));
    play.press(Key.UP).tick(1);
    assertThat(view.hold(play.state(), up)).isEmpty();
    assertThat(view.hold(play.state(), List.of())).containsExactly(new WombatCommand.Halt());
  }

  @Test
  void aProgramSeesTheMazeAndBothCreatures() {
    var state = DrawnMazes.on("W.o.D#E").press(Key.RIGHT).tick(1).state();
    assertThat(new WombatMaze().observe(state, 0).orElseThrow().fields())
        .containsEntry("lobby", "closed")
        .containsEntry("rocks", List.of(List.of(0, 2)))
        .containsEntry("exit", List.of(0, 6))
        .containsEntry("watched", List.of(List.of(0, 3), List.of(0, 4)))
        .containsEntry(
            "wombat",
            Map.of("cell", List.of(0, 0), "x", 80, "y", 64, "facing", "east", "walking", true));
  }

  private static Play<WombatState, WombatCommand> inAWindow() {
    var play = DrawnMazes.on(FIELD);
    play.view().on(Device.WINDOW);
    return play;
  }

  @Test
  void aRockStopsItUntilSpaceSmashesThat() {
    var play = DrawnMazes.on("W.o.#D#E").press(Key.RIGHT).tick(50);
    assertThat(tileOf(play)).isEqualTo(new Cell(0, 1));
    assertThat(tileOf(play.press(Key.SPACE).tick(50))).isEqualTo(new Cell(0, 3));
    assertThat(play.events())
        .containsExactly(
            new WombatCue.Swiped(Direction.EAST), new WombatCue.Smashed(new Cell(0, 2)), Sound.HIT);
  }

  @ParameterizedTest
  @CsvSource({"11, false", "12, true", "24, true", "30, true", "31, false"})
  void aTurnThatIsEarlyOrLateStillTakesTheCorner(int ticks, boolean taken) {
    var play = DrawnMazes.on("W......#D", "###.#####", "###.###E#");
    play.press(Key.RIGHT).tick(ticks).press(Key.DOWN).tick(40);
    assertThat(tileOf(play).row()).isEqualTo(taken ? 2 : 0);
  }

  @Test
  void standingBesideAGapDoesNotSuckItIn() {
    assertThat(tileOf(DrawnMazes.on("W.#D", "#.#E").press(Key.DOWN).tick(40)))
        .isEqualTo(new Cell(0, 0));
  }

  private static Cell tileOf(Play<WombatState, WombatCommand> play) {
    return play.state().wombat.spot.tile();
  }
}
