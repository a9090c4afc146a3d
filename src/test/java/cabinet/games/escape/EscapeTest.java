package cabinet.games.escape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Cell;
import cabinet.api.Event;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.render.Look;
import cabinet.testing.Play;
import cabinet.tools.escape.DifficultyRating;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

/** Whole games: scores, tries, levels, and what the screen shows. */
class EscapeTest {
  private static final String STROLL = "1 x 8 0\n#Y    X#\n";

  /** Every enemy's only step is towards the player, who cannot get past. */
  private static final String DOOM = "1 x 6 1\n#Y ZX#\n";

  private static Play<EscapeState, EscapeCommand> board(String text, String... options) {
    return new Play<>(
        new Escape(),
        new Setup(
            1,
            options.length == 0 ? Map.of() : Map.of(options[0], options[1]),
            Map.of("board", text),
            false));
  }

  private static Play<EscapeState, EscapeCommand> script(String text) {
    return new Play<>(
        new Escape(),
        new Setup(
            1,
            Map.of(),
            Map.of("script", text, "boards/stroll", STROLL, "boards/doom", DOOM),
            false));
  }

  @Test
  void aWinScores500LessEveryRoundStoppedOrWinning() {
    assertThat(board(STROLL).tick(10).type("d").tick(4).status())
        .isEqualTo(Status.won(486, "You won, high score = 486"));
  }

  @Test
  void theScoreMayGoNegative() {
    assertThat(board(STROLL).tick(600).type("D").tick(4).status().score()).isEqualTo(-104);
  }

  @Test
  void aSingleBoardHasFiveShipsAndAHunterASpotAndOneTry() {
    Play<EscapeState, EscapeCommand> play = board("1 x 9 2\n#Y ZZ  X#\n");
    assertThat(play.state().chase.ships).hasSize(10);
    assertThat(play.state().chase.hunters).hasSize(2);
    assertThat(play.tick(500).status()).isEqualTo(Status.lost(0, "You lost, they got you!"));
  }

  @Test
  void aLevelPaysItsPointsAndTheNextBeginsAfterTwoSeconds() {
    Play<EscapeState, EscapeCommand> play =
        script("stroll 0 0 points = 1000\nstroll 0 0 points = 2000").type("d").tick(4);
    assertThat(play.status()).isEqualTo(Status.playing(1496));
    assertThat(play.type("a").tick(13).screen()).contains("You got away!", "Level 1/2");
    assertThat(play.tick(1).screen()).contains("#P    X#", "Level 2/2", "Bonus 500");
    assertThat(play.tick(1).type("d").tick(4).status().score()).isEqualTo(1496 + 2495);
    assertThat(play.state().scores()).containsExactly(1496L, 2495L);
  }

  @Test
  void eachLevelHasThreeFreshTriesAndALossKeepsEarlierScores() {
    Play<EscapeState, EscapeCommand> play =
        script("stroll 0 0 points = 100\ndoom 9 9 points = 900").type("d");
    for (int tries = 3; tries > 0; tries--) {
      play.until(state -> state.chase.outcome != Outcome.PLAYING)
          .until(state -> state.chase.outcome == Outcome.PLAYING);
      assertThat(play.state().triesLeft).isEqualTo(tries);
      assertThat(play.state().chase.rounds).isZero();
      assertThat(play.state().chase.ships)
          .hasSize(9)
          .allMatch(ship -> ship.cell.equals(new Cell(0, 3)));
    }
    assertThat(play.tick(500).status()).isEqualTo(Status.lost(596, "You lost, they got you!"));
  }

  @Test
  void immortalityIsAToggleThatUnranksForGood() {
    Play<EscapeState, EscapeCommand> play = board(DOOM).type("i").tick(100);
    assertThat(play.status()).isEqualTo(Status.playing(0).cheated());
    assertThat(play.type("i").tick(500).status().outcome()).isEqualTo(Outcome.LOST);
    assertThat(play.status().merit()).isEqualTo(Status.Merit.CHEATED);
  }

  @Test
  void leavingTakesNoRound() {
    Play<EscapeState, EscapeCommand> play = board(STROLL).type("d").tick(1).type("y").tick(1);
    assertThat(play.events()).containsExactly(new Event.Leave());
    assertThat(play.screen()).contains("# P   X#", "Bonus 499");
  }

  @Test
  void aProgramSeesTheBoardAndEverybodyOnIt() {
    assertThat(
            new Escape().observe(board(STROLL).type("d").tick(1).state(), 0).orElseThrow().fields())
        .containsEntry("board", List.of("#      #"))
        .containsEntry("goal", List.of(0, 6))
        .containsEntry("player", Map.of("cell", List.of(0, 2), "heading", "east", "moving", true));
    assertThat(new Escape().observe(board(DOOM).state(), 0).orElseThrow().fields().get("ships"))
        .asInstanceOf(InstanceOfAssertFactories.LIST)
        .extracting("cell")
        .hasSize(5)
        .containsOnly(List.of(0, 3));
  }

  @Test
  void optionsOverrideTheCounts() {
    assertThat(board(DOOM, "ships", "0").screen()).contains("#P KX#");
    assertThat(board(DOOM, "hunters", "0").screen()).contains("#P *X#");
    assertThatThrownBy(() -> board(DOOM, "ships", "10000"))
        .hasMessage("This board would have 10,001 enemies; the limit is 10,000.");
  }

  @Test
  void aLargeBoardScrollsWithThePlayer() {
    Play<EscapeState, EscapeCommand> play =
        board("60 x 300 0\nY\n" + "\n".repeat(58) + " ".repeat(299) + "X\n");
    List<String> screen = play.type("s").tick(30).type("d").tick(150).picture(Look.PLAIN).lines();
    assertThat(screen.get(12).indexOf('P')).isEqualTo(40);
    assertThat(screen.getFirst()).contains("Goal ↓29 →149");
  }

  @Test
  void aBoardAsLargeAsTheScreenIsShownWhole() {
    String wall = "#".repeat(80);
    List<String> screen =
        board("24 x 80 0\n" + wall + "\nY  X\n" + "#\n".repeat(21) + wall)
            .picture(Look.PLAIN)
            .lines();
    assertThat(screen).startsWith(wall).endsWith(wall);
  }

  @Test
  void theBuiltInCampaignFitsTheScreenAndGetsHarder() {
    Campaign campaign = Campaign.builtIn();
    assertThat(campaign.boards()).hasSizeGreaterThanOrEqualTo(10);
    assertThat(campaign.boards().values()).allMatch(board -> new Size(22, 80).holds(board.size()));
    List<Double> rates =
        DifficultyRating.ofEach(campaign).stream()
            .map(rating -> rating.orElseThrow().winRate())
            .toList();
    assertThat(rates).doesNotContain(0.0).startsWith(1.0);
    assertThat(rates.getLast()).isLessThanOrEqualTo(0.6);
  }

  @Test
  void aRatingIsTheAutopilotsShareOfWins() {
    assertThat(DifficultyRating.ofEach(board(STROLL).state().campaign()))
        .containsExactly(Optional.of(new DifficultyRating(50, 50)));
    assertThat(
            DifficultyRating.ofEach(board("1 x 9 1\n#Y   Z X#").state().campaign())
                .getFirst()
                .orElseThrow()
                .toString())
        .startsWith("fierce");
    assertThat(
            DifficultyRating.ofEach(
                board("2 x 500 0\nY\n" + "Z".repeat(499) + "X").state().campaign()))
        .containsExactly(Optional.empty());
  }

  @Test
  void endlessPlayGoesOnThroughNewAndMoreCrowdedBoards() {
    Play<EscapeState, EscapeCommand> play = Play.of(new Escape(), 1, "endless=true").type("i");
    List<Board> boards = new ArrayList<>();
    List<Integer> enemies = new ArrayList<>();
    for (int level = 0; level < 16; level += 5) {
      int wanted = level;
      play.fly(20_000, state -> state.levelIndex == wanted);
      boards.add(play.state().board());
      enemies.add(play.state().chase.ships.size() + play.state().chase.hunters.size());
    }
    assertThat(play.screen()).contains("Level 16 ");
    assertThat(boards).doesNotHaveDuplicates();
    assertThat(enemies).isSorted().doesNotHaveDuplicates();
  }
}
