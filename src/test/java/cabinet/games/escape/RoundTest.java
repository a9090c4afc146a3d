package cabinet.games.escape;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Direction;
import cabinet.api.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of a round, as drawn scenarios. */
class RoundTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the player starts stopped             | '#P     X#' | ...  | '#P     X#' | PLAYING
          the player coasts                     | '#P     X#' | d..  | '#   P  X#' | PLAYING
          r stops                               | '#P     X#' | d.r. | '#  P   X#' | PLAYING
          a wall turns the player back at once  | '# P    X#' | a.   | '# P    X#' | PLAYING
          and the player keeps that new heading | '# P    X#' | a..  | '#  P   X#' | PLAYING
          the edge is a wall                    | 'P      X#' | a    | ' P     X#' | PLAYING
          between two walls nothing moves       | '#P ^   X#' | w.   | '#P ^   X#' | PLAYING
          a ship bounces as the player does     | '#< P   X#' | .    | '# >P   X#' | PLAYING
          ships pass through each other         | '#P ><  X#' | .    | '#P <>  X#' | PLAYING
          meeting on one cell kills             | '#P <   X#' | d    | '# P    X#' | LOST
          swapping cells kills                  | '#P<    X#' | d    | '#<P    X#' | LOST
          a ship kills a player who stands      | '#P <   X#' | ..   | '#P     X#' | LOST
          following close behind is safe        | '#P>    X#' | d.   | '#  P>  X#' | PLAYING
          so is being followed                  | '#>P    X#' | d.   | '#  >P  X#' | PLAYING
          beside the goal is a win              | '#P  X   #' | d.   | '#  PX   #' | WON
          death beats the goal                  | '#P  X<  #' | d.   | '#  PX   #' | LOST
          """)
  void inACorridor(String rule, String before, String keys, String after, Outcome outcome) {
    DrawnChase scene = new DrawnChase(before).play(keys);
    assertThat(scene).as(rule).hasToString(after);
    assertThat(scene.chase.outcome).as(rule).isEqualTo(outcome);
  }

  @Test
  void aDiagonalNeighbourIsNotBesideTheGoal() {
    DrawnChase scene =
        new DrawnChase(
            """
            #P  #
            #  X#\
            """);
    assertThat(scene.play("d").chase.outcome).isEqualTo(Outcome.PLAYING);
    assertThat(scene.play(".").chase.outcome).isEqualTo(Outcome.WON);
  }

  @Test
  void aBlockedPlayerKeepsTheHeadingAndStaysInMotion() {
    DrawnChase scene = new DrawnChase("#P   X#").play("w.");
    assertThat(scene.chase.moving).isTrue();
    assertThat(scene.chase.player.heading).isEqualTo(Direction.NORTH);
  }

  @Test
  void twoQuickTurnsAreTakenOneARoundAndAHeldKeyDelaysNeither() {
    DrawnChase scene =
        new DrawnChase(
                """
                #P     #
                #      #
                #     X#\
                """)
            .play("d");
    Stream.of(Direction.EAST, Direction.EAST, Direction.SOUTH, Direction.EAST)
        .map(EscapeCommand.Steer::new)
        .forEach(scene.chase::queue);
    assertThat(scene.play(".."))
        .hasToString(
            """
            #      #
            #  P   #
            #     X#\
            """);
  }
}
