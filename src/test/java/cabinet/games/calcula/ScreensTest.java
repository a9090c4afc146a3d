package cabinet.games.calcula;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.games.calcula.text.CalculaText;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.tutor.Deck;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.games.calcula.view.Paragraph;
import cabinet.games.calcula.world.Creature;
import cabinet.games.calcula.world.LandGenerator;
import cabinet.games.calcula.world.Region;
import cabinet.games.calcula.world.ShopItem;
import cabinet.games.calcula.world.Sight;
import cabinet.render.Look;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Nothing that a child must read is cut off, in any look. */
class ScreensTest {
  private static final Look ASCII = new Look(Look.Colours.SIXTEEN, false);

  private static void assertShowsAllThatIsSaid(Adventure game) {
    String box = game.play.screen().replaceAll("[│\\s]+", " ");
    Paragraph.saidIn(game.state)
        .forEach(line -> assertThat(box).contains(TypedLine.tidy(line.text())));
  }

  @ParameterizedTest
  @EnumSource(Creature.class)
  void everyCreatureHasAFaceAndWordsForEachOccasion(Creature creature) {
    Adventure game = new Adventure().meet(creature);
    assertThat(CalculaText.lines(Message.key(creature, "dots")))
        .hasSizeBetween(16, 24)
        .allMatch(row -> row.length() == 12);
    assertThat(game.play.screen())
        .contains(CalculaText.lines(Message.key(creature, "sketch")))
        .contains(creature.title().text());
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
    game.state.land = LandGenerator.lay(region, 1);
    game.state.hero.coins = 999;
    assertShowsAllThatIsSaid(game.visit(Sight.Kind.SIGN));
    game.shop();
    for (ShopItem item : ShopRules.stock(region)) {
      assertThat(game.say("buy " + item.title().text()).play.screen())
          .contains("You buy the " + item.title().text(), item.effect().text());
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
    game.state.tutor.assign(Syllabus.of("", Map.of(Deck.FILE, cards)));
    assertShowsAllThatIsSaid(game.fight(Creature.SNAIL).miss());
    assertThat(game.play.screen().replaceAll("[│\\s]+", " ")).contains(game.problem().text());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "NAME|Enter go on  Esc leave  F1 help",
        "MAP|Arrows walk  Enter meet  i bag  help all commands  Esc pause",
        "FIGHT|Enter answer  ? hint  run flee  i bag  Esc pause",
        "SHOP|1-7 buy  Enter leave  i bag  Esc pause",
        "RESET|yes start again  no carry on"
      })
  void theHintsGiveTheKeysAndWordsThatWorkHere(Scene scene, String hints) {
    assertThat(Adventure.at(scene).play.screen().lines().toList().getLast().strip())
        .isEqualTo(hints);
  }

  @Test
  void aScreenWithoutUnicodeGetsTheAsciiForm() {
    Adventure game = new Adventure("skills=23").fight(Creature.SNAIL);
    assertThat(game.play.picture(ASCII).toString())
        .containsPattern("[0-9]\\^2 = \\?|sqrt [0-9]+ = \\?");
  }
}
