package cabinet.games.wombat;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Sound;
import cabinet.render.Look;
import cabinet.testing.Play;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WombatTest {
  private static final String[] FIELD = {".....#D", ".....##", "..W..#E", ".....##", ".....##"};

  @ParameterizedTest
  @EnumSource(Direction.class)
  void itIsAsFastOneWayAsAnother(Direction way) {
    assertThat(Outing.on(FIELD).press(Key.arrow(way)).tick(16).state().wombat.spot)
        .isEqualTo(Spot.middleOf(new Cell(2, 2).step(way).step(way)));
  }

  @Test
  void itGoesOnUntilXOrARelease() {
    for (Input stop : List.of(new Key('x').press(), new Input.Release(new Key('d')))) {
      assertThat(tileOf(Outing.on(FIELD).type("d").tick(8).feed(stop).tick(50)))
          .isEqualTo(new Cell(2, 3));
    }
  }

  @Test
  void aKeyThatIsStillHeldTakesOver() {
    var play = Outing.on(FIELD).press(Key.RIGHT).tick(8).press(Key.UP).tick(8);
    assertThat(tileOf(play.feed(new Input.Release(Key.UP)).tick(8))).isEqualTo(new Cell(1, 4));
  }

  @Test
  void aRockStopsItUntilSpaceSmashesThat() {
    var play = Outing.on("W.o.#D#E").press(Key.RIGHT).tick(50);
    assertThat(tileOf(play)).isEqualTo(new Cell(0, 1));
    assertThat(tileOf(play.press(Key.SPACE).tick(50))).isEqualTo(new Cell(0, 3));
    assertThat(play.events()).containsExactly(Sound.HIT);
  }

  @ParameterizedTest
  @CsvSource({"11, false", "12, true", "24, true", "30, true", "31, false"})
  void aTurnThatIsEarlyOrLateStillTakesTheCorner(int ticks, boolean taken) {
    var play = Outing.on("W......#D", "###.#####", "###.###E#");
    play.press(Key.RIGHT).tick(ticks).press(Key.DOWN).tick(40);
    assertThat(tileOf(play).row()).isEqualTo(taken ? 2 : 0);
  }

  @Test
  void standingBesideAGapDoesNotSuckItIn() {
    assertThat(tileOf(Outing.on("W.#D", "#.#E").press(Key.DOWN).tick(40)))
        .isEqualTo(new Cell(0, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "Wo#D#E, 0, 1, true",
    "W.o#D#E, 0, 2, true",
    "W..o#D#E, 0, 3, false",
    "W#o#D#E, 0, 2, false",
    "Woo#D#E, 0, 2, false",
    "W..#D/..o#E, 1, 2, true",
    "W..#D/...##/..o#E, 2, 2, false"
  })
  void aClickNeedsReachAndThePointerSaysSoFirst(String map, int row, int column, boolean smashed) {
    var play = Outing.point(Outing.on(map.split("/", -1)), Input.Pointer.Action.MOVE, row, column);
    assertThat(play.picture(Look.PIXELS).sprites())
        .contains(
            (smashed ? Icon.IN_REACH : Icon.OUT_OF_REACH)
                .at(column * Stage.TILE, row * Stage.TILE));
    assertThat(Outing.click(play, row, column).state().ground.isRock(new Cell(row, column)))
        .isEqualTo(!smashed);
  }

  @Test
  void aWallCannotBeSmashed() {
    assertThat(
            tileOf(Outing.click(Outing.on("W#.#D#E"), 0, 1).press(Key.SPACE, Key.RIGHT).tick(30)))
        .isEqualTo(new Cell(0, 0));
  }

  private static Cell tileOf(Play<WombatState, WombatCommand> play) {
    return play.state().wombat.spot.tile();
  }
}
