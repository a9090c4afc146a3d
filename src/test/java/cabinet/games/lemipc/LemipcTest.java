package cabinet.games.lemipc;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Action;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.render.Cells;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.testing.Play;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LemipcTest {
  private static Play<LemipcState, LemipcCommand> play(String... options) {
    return Play.of(new Lemipc(), 3, options);
  }

  @Test
  void theGameWaitsForTheCommanderAndMovesThePieceWhoseTurnItIs() {
    Play<LemipcState, LemipcCommand> play = play().until(LemipcState::awaitsCommand);
    Battle battle = play.state().battle;
    int moves = battle.moves();
    int piece = play.state().turn;
    Cell from = battle.cell(piece);
    Direction way = battle.steps(piece).getFirst();
    assertThat(play.tick(500).screen()).contains("YOUR MOVE: " + Battle.name(from));
    play.press(Key.arrow(way)).tick(1);
    assertThat(battle.cell(piece)).isEqualTo(from.step(way));
    assertThat(battle.moves()).isEqualTo(moves + 1);
  }

  @Test
  void aProgramIsToldItsStepsOnlyOnItsTurnAndEachOfThemMoves() {
    assertThat(steps(play("mode=watch"))).isEmpty();
    List<?> steps = steps(play().until(LemipcState::awaitsCommand));
    assertThat(steps).isNotEmpty();
    for (Action step : LemipcActions.STEPS) {
      Play<LemipcState, LemipcCommand> play = play().until(LemipcState::awaitsCommand);
      int moves = play.state().battle.moves();
      play.view().tap(step);
      assertThat(play.tick(1).state().battle.moves() > moves)
          .isEqualTo(steps.contains(step.name()));
    }
  }

  private static List<?> steps(Play<LemipcState, LemipcCommand> play) {
    return (List<?>) new Lemipc().observe(play.state(), 0).orElseThrow().fields().get("steps");
  }

  @Test
  void spaceHandsTheTeamOverAndBackAndTheHintSaysWhich() {
    Play<LemipcState, LemipcCommand> play = play();
    assertThat(play.screen()).contains("Space watch");
    assertThat(play.press(Key.SPACE).tick(1).screen()).contains("Space take command");
    assertThat(play.press(Key.SPACE).tick(1).state().inCommand).isTrue();
  }

  @Test
  void onePieceMovesEachSecondUnlessHurried() {
    Play<LemipcState, LemipcCommand> play = play("mode=watch").tick(Lemipc.PACE.ticksIn(5000));
    assertThat(play.state().battle.moves()).isEqualTo(5);
    play.type("++").tick(Lemipc.PACE.ticksIn(1000));
    assertThat(play.state().battle.moves()).isEqualTo(9);
  }

  @Test
  void commandingScoresKillsAndSurvivors() {
    Play<LemipcState, LemipcCommand> play = play("rival-size=1", "pace=25").fly(20_000, _ -> false);
    assertThat(play.status().outcome()).isEqualTo(Outcome.WON);
    assertThat(play.status().score()).isEqualTo(100 + 4 * 250);
    assertThat(play.status().merit()).isEqualTo(Status.Merit.EARNED);
    assertThat(play.screen()).contains("TEAM 1 WINS", "1 killed 2 at", "wiped out", "†");
  }

  @Test
  void watchingScoresNothing() {
    Play<LemipcState, LemipcCommand> play =
        play("rival-size=1", "pace=25").press(Key.SPACE).tick(20_000);
    assertThat(play.status().outcome()).isEqualTo(Outcome.WON);
    assertThat(play.status().score()).isZero();
    assertThat(play.status().merit()).isEqualTo(Status.Merit.FOR_FUN);
  }

  @Test
  void theSceneShowsTargetsThreatsAndWhatEachStepBrings() {
    Battle battle = Maps.battle("12.1.3", ".....3", "..1");
    battle.aim(1, 1);
    Frame frame = new Frame(Size.STANDARD, Look.PLAIN);
    new BattleScene(battle, List.of("you", "", ""), 2, true, 1000, 1000).draw(frame.canvas());
    assertThat(frame.toString().replaceAll(" +", " "))
        .contains(
            "1 1 [2] ★ > 1 < ! 3 × ·",
            "2 · × × ▼ × 3 × ·",
            "hunts [2] at b1",
            "alone: cannot kill");
  }

  @Test
  void threatenedCellsAreShadedOnlyWhereAShadeCannotPassForAPiece() {
    Play<LemipcState, LemipcCommand> play = play("mode=watch", "pace=25").tick(20);
    int shadow = TeamColours.of(1).shadow().index();
    assertThat(LongStream.of(play.picture(Look.FULL).cells()).map(Cells::paper))
        .contains((long) shadow);
    assertThat(
            LongStream.of(play.picture(new Look(Look.Colours.SIXTEEN, true)).cells())
                .map(Cells::paper))
        .doesNotContain((long) shadow);
  }

  @Test
  void theLargestBattleFitsTheScreen() {
    String screen = play("teams=7", "size=10", "rival-size=9", "mode=watch").screen();
    assertThat(
            screen
                .lines()
                .skip(2)
                .limit(20)
                .map(line -> line.substring(8, 48))
                .collect(joining())
                .replaceAll("\\D", ""))
        .hasSize(64);
  }
}
