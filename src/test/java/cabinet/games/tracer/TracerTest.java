package cabinet.games.tracer;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Key;
import cabinet.api.Status;
import cabinet.kit.Tiles;
import cabinet.testing.Play;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TracerTest {
  private final Play<TracerState, TracerCommand> play =
      Play.of(new Tracer(), 1, "players=2").tick(40);
  private final Duel duel = (Duel) play.state();

  private void lineUp(Rider... riders) {
    duel.trails = new Trails();
    duel.riders.clear();
    for (Rider rider : riders) {
      duel.trails.stamp(rider.tile, duel.riders.size(), rider.steering.heading());
      duel.riders.add(rider);
    }
  }

  private static Rider human(int row, int column, Direction heading) {
    return new Rider(RiderSkill.HUMAN, new Cell(row, column), heading);
  }

  @Test
  void twoPeopleSteerWithWasdAndTheArrowsAndLeaveArrows() {
    lineUp(human(5, 5, Direction.EAST), human(15, 30, Direction.WEST));
    play.tick(8).type("a").press(Key.UP).tick(8);
    assertThat(duel.riders)
        .extracting(rider -> rider.tile)
        .containsExactly(new Cell(5, 9), new Cell(13, 28));
    assertThat(play.screen()).contains(">>>>>>>>=>", "^^<<<<");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aHeadOnMeetingIsADrawAtAnyGap(int gap) {
    lineUp(human(5, 5, Direction.EAST), human(5, 5 + gap, Direction.WEST));
    assertThat(play.until(_ -> duel.decided).screen()).contains("A DRAW");
    assertThat(List.of(duel.wins, duel.losses)).containsOnly(0);
  }

  @Test
  void aTrailOrAWallKillsAndThreeRoundsTakeTheMatch() {
    for (int round = 0; round < 3; round++) {
      play.until(_ -> !duel.intermission.isOn());
      lineUp(
          human(5, 5, Direction.EAST),
          round == 0 ? human(8, 6, Direction.NORTH) : human(1, 30, Direction.NORTH));
      play.until(_ -> duel.decided);
    }
    assertThat(play.status()).isEqualTo(Status.won(0, "WASD wins, 3 to 0."));
  }

  @ParameterizedTest
  @EnumSource(names = {"ADEPT", "ACE"})
  void aSkilledRiderTurnsTowardsTheLargerRoom(RiderSkill skill) {
    for (int seed = 0; seed < 10; seed++) {
      lineUp(human(19, 0, Direction.EAST), new Rider(skill, new Cell(0, 33), Direction.NORTH));
      IntStream.range(1, 20)
          .forEach(row -> duel.trails.stamp(new Cell(row, 33), 1, Direction.NORTH));
      assertThat(skill.choose(duel, duel.riders.get(1), new Dice(seed))).isEqualTo(Direction.WEST);
    }
  }

  @Property(tries = 300, seed = "5")
  void theQuickMeasureOfRoomAgreesWithASearch(@ForAll long seed) {
    Dice dice = new Dice(seed);
    Trails trails = new Trails();
    Cell start = new Cell(dice.below(20), dice.below(38));
    int density = dice.between(20, 50);
    Tiles.SIZE
        .cells()
        .filter(tile -> !tile.equals(start) && dice.below(100) < density)
        .forEach(tile -> trails.stamp(tile, 0, Direction.EAST));
    int room = new Distances(Tiles.SIZE, List.of(start), trails::isFree).reached();
    assertThat(Territory.room(trails, start)).isEqualTo(room);
    assertThat(Territory.lead(trails, start, List.of())).isEqualTo(room - 1);
  }

  @Test
  void laterLevelsBringMoreAndBetterRiders() {
    Play<TracerState, TracerCommand> solo = Play.of(new Tracer(), 2);
    Duel ladder = (Duel) solo.state();
    assertThat(ladder.riders)
        .extracting(rider -> rider.skill)
        .containsExactly(RiderSkill.HUMAN, RiderSkill.NOVICE);
    ladder.level = 5;
    solo.until(_ -> ladder.decided).until(_ -> !ladder.decided);
    assertThat(ladder.riders)
        .extracting(rider -> rider.skill)
        .containsExactly(RiderSkill.HUMAN, RiderSkill.ACE, RiderSkill.ADEPT, RiderSkill.NOVICE);
  }

  @Test
  void aSketchStampsTheTileItLeavesShowsItsPenAndCanBeClearedAndFinished() {
    Play<TracerState, TracerCommand> sketch = Play.of(new Tracer(), 1, "mode=sketch");
    assertThat(sketch.type("ddda").tick(1).screen()).contains(">>>>[]<<");
    assertThat(sketch.type(" ddd").tick(1).screen()).contains(">>>>>><<  []");
    assertThat(sketch.type("c " + "w".repeat(30)).press(Key.ENTER).tick(1).status())
        .isEqualTo(Status.won(11, "A masterpiece in 11 arrows.").forFun());
  }
}
