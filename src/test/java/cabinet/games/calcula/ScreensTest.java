package cabinet.games.calcula;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.games.calcula.tutor.Deck;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.render.Look;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Nothing that a child must read is cut off, in any look. */
class ScreensTest {
  private static final Look ASCII = new Look(Look.Colours.SIXTEEN, false);

  private static void assertShowsAllThatIsSaid(Adventure game) {
    String box = game.play.screen().replaceAll("[│\\s]+", " ");
    game.quest.said.forEach(line -> assertThat(box).contains(Phrase.tidy(line.text())));
  }

  @ParameterizedTest
  @EnumSource(Creature.class)
  void everyCreatureHasAFaceAndWordsForEachOccasion(Creature creature) {
    Adventure game = new Adventure().meet(creature);
    assertThat(Words.lines(Words.key(creature, "dots")))
        .hasSizeBetween(16, 24)
        .allMatch(row -> row.length() == 12);
    assertThat(game.play.screen())
        .contains(Words.lines(Words.key(creature, "sketch")))
        .contains(creature.title());
    assertThat(game.play.picture(Look.FULL).toString()).contains("█████");
    assertShowsAllThatIsSaid(game);
    assertShowsAllThatIsSaid(game.say("f").miss());
    assertShowsAllThatIsSaid(game.hit());
    assertShowsAllThatIsSaid(game.win());
  }

  @ParameterizedTest
  @EnumSource(Scene.class)
  void everySceneShowsItsHelpWhole(Scene scene) {
    Adventure game = Adventure.at(scene);
    assertShowsAllThatIsSaid(game);
    assertShowsAllThatIsSaid(game.say("help"));
  }

  @ParameterizedTest
  @EnumSource(Region.class)
  void everyRegionHasItsSignAndAShopThatSellsAll(Region region) {
    Adventure game = new Adventure();
    game.quest.land = Landscaper.lay(region, 1);
    game.quest.hero.coins = 999;
    assertShowsAllThatIsSaid(game.visit(Sight.Kind.SIGN));
    game.shop();
    for (Item item : Shop.stock(region)) {
      assertThat(game.say("buy " + item.title()).play.screen())
          .contains("You buy the " + item.title(), item.effect());
    }
  }

  @Test
  void theLongestWorkingDoesNotHideTheNextQuestion() {
    String padding = "blah ".repeat(58);
    String cards =
        "One "
            + padding
            + "?\t1\tOwn\t\t"
            + padding
            + "\nTwo "
            + padding
            + "?\t2\tOwn\t\t"
            + padding;
    Adventure game = new Adventure();
    game.quest.tutor.assign(Syllabus.of("", Map.of(Deck.FILE, cards)));
    assertShowsAllThatIsSaid(game.fight(Creature.SNAIL).miss());
    assertThat(game.play.screen().replaceAll("[│\\s]+", " ")).contains(game.problem().text());
  }

  @Test
  void aScreenWithoutUnicodeGetsTheAsciiForm() {
    Adventure game = new Adventure("skills=23").fight(Creature.SNAIL);
    assertThat(game.play.picture(ASCII).toString())
        .containsPattern("[0-9]\\^2 = \\?|sqrt [0-9]+ = \\?");
  }
}
