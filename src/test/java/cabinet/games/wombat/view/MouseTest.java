package cabinet.games.wombat.view;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Device;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Sprite;
import cabinet.games.wombat.DrawnMazes;
import cabinet.games.wombat.WombatCommand;
import cabinet.games.wombat.WombatState;
import cabinet.render.Look;
import cabinet.testing.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MouseTest {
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
    var play = point(DrawnMazes.on(map.split("/", -1)), Input.Pointer.Action.MOVE, row, column);
    assertThat(play.picture(Look.PIXELS).sprites())
        .contains(
            (smashed ? Icon.IN_REACH : Icon.OUT_OF_REACH)
                .at(column * SpriteBatch.TILE, row * SpriteBatch.TILE));
    assertThat(click(play, row, column).state().ground.isRock(new Cell(row, column)))
        .isEqualTo(!smashed);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void onlyAFingerIsForgivenANearMiss(boolean touched) {
    var play = DrawnMazes.on("Wo.#D", "...#E");
    play.view().on(touched ? Device.TOUCH : Device.WINDOW);
    assertThat(click(play, 1, 2).state().ground.isRock(new Cell(0, 1))).isEqualTo(!touched);
  }

  @Test
  void aWallCannotBeSmashed() {
    var play = click(DrawnMazes.on("W#.#D#E"), 0, 1).press(Key.SPACE, Key.RIGHT).tick(30);
    assertThat(play.state().wombat.spot.tile()).isEqualTo(new Cell(0, 0));
  }

  /** Clicks the middle of a tile, as it lies in the window. */
  private static Play<WombatState, WombatCommand> click(
      Play<WombatState, WombatCommand> play, int row, int column) {
    return point(play, Input.Pointer.Action.DOWN, row, column).tick(1);
  }

  private static Play<WombatState, WombatCommand> point(
      Play<WombatState, WombatCommand> play, Input.Pointer.Action action, int row, int column) {
    play.picture(Look.PIXELS);
    // A standard canvas cuts off just what lies above the maze.
    return play.feed(
        new Input.Pointer(
            action,
            (row + 0.5) * SpriteBatch.TILE / Sprite.CELL_HEIGHT,
            (column + 0.5) * SpriteBatch.TILE / Sprite.CELL_WIDTH));
  }
}
