package cabinet.games.calcula;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.games.calcula.maths.Problem;
import cabinet.games.calcula.tutor.SimulatedPupil;
import cabinet.games.calcula.world.Creature;
import cabinet.games.calcula.world.Land;
import cabinet.games.calcula.world.LandGenerator;
import cabinet.games.calcula.world.Region;
import cabinet.games.calcula.world.ShopItem;
import cabinet.games.calcula.world.Sight;
import cabinet.learning.model.Answer;
import cabinet.testing.Play;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalculaTest {
  private final Adventure game = new Adventure();
  private final CalculaState state = game.state;

  @ParameterizedTest
  @EnumSource(Scene.class)
  void helpAndQuitWorkAtEveryPrompt(Scene scene) {
    Adventure there = Adventure.at(scene);
    assertThat(there.say(" HELP ").said()).contains("quit");
    assertThat(there.say("Q").play.events()).endsWith(new Event.Leave());
    assertThat(there.state.scene).isEqualTo(scene);
  }

  @ParameterizedTest
  @EnumSource(value = Scene.class, mode = EnumSource.Mode.EXCLUDE, names = "NAME")
  void aRefusedCommandChangesNothingAndSaysWhatIsPossible(Scene scene) {
    Adventure there = Adventure.at(scene);
    List<Object> before = there.facts();
    for (String line : List.of("dance", "00056xyz", "d 0", "use 7", "fight me", "1.5")) {
      assertThat(there.say(line).said()).as(line).containsPattern("[Tt]ype|Give|Try|Press");
      assertThat(there.facts()).as(line).isEqualTo(before);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "s,1,0",
    "s 3,3,0",
    "'  DOWN   3 ',3,0",
    "d3,0,3",
    "ddd,0,3",
    "right 2,0,2",
    "up,0,0",
    "s 99999999999999999999999,10,0"
  })
  void walkingTakesAnySpellingAndHaltsAtTheEdge(String line, int row, int column) {
    assertThat(game.say(line).state.land.hero).isEqualTo(new Cell(row, column));
  }

  @Test
  void walkingHaltsAtAnOccupantAndSaysWhatStoppedIt() {
    assertThat(game.say("w").said()).contains("edge of the map");
    assertThat(game.say("s 3", "d 9").said()).isEqualTo("Sum Snail is beside you. Type e to meet.");
    assertThat(state.land.hero).isEqualTo(new Cell(3, 2));
  }

  @Test
  void everyWorldHasEverythingOnAFreeCellWithinReach() {
    for (long seed = 0; seed < 300; seed++) {
      for (Region region : Region.values()) {
        Land land = LandGenerator.lay(region, seed);
        assertThat(
                land.sights.stream()
                    .map(land::glyphOf)
                    .sorted()
                    .map(String::valueOf)
                    .collect(joining()))
            .isEqualTo("#$$%%&&?@@B");
        assertThat(land.sights)
            .extracting(Sight::at)
            .doesNotHaveDuplicates()
            .doesNotContain(Land.START);
        for (Sight sight : land.sights) {
          Cell at = Land.START;
          for (Direction way : land.routeTo(sight)) {
            at = at.step(way);
            assertThat(land.isOpen(at)).isTrue();
          }
          assertThat(at.distanceTo(sight.at())).isOne();
        }
      }
    }
  }

  @Test
  void aMissShowsTheAnswerAndTheWorkingAndHurtsTheHero() {
    Problem problem = game.fight(Creature.SNAIL).problem();
    assertThat(game.miss().said())
        .contains(problem.text() + "\" is " + problem.answer(), problem.working());
    assertThat(state.hero.health).isEqualTo(26);
    assertThat(state.foe().health).isEqualTo(20);
    assertThat(game.problem()).isNotEqualTo(problem);
  }

  @Test
  void rightAnswersHurtTheFoeAndEveryThirdHurtsMore() {
    game.fight(Creature.BEE);
    assertThat(Stream.generate(() -> game.hit().state.blow).limit(4)).containsExactly(5, 5, 7, 5);
  }

  @Test
  void aHintIsFreeAndIsNotedWithTheAnswer() {
    Problem problem = game.fight(Creature.SNAIL).problem();
    assertThat(game.say("?").said()).isEqualTo("Hint: " + problem.hint());
    assertThat(game.say("= " + problem.answer() + ".0").state.blow).isEqualTo(5);
    assertThat(game.play.events())
        .filteredOn(Event.Keep.class::isInstance)
        .extracting(keep -> ((Event.Keep) keep).entry())
        .filteredOn(Answer.class::isInstance)
        .singleElement()
        .matches(answer -> ((Answer) answer).mark().hinted());
  }

  @Test
  void winsPayAndALevelHealsTheHero() {
    game.fight(Creature.BEE).win().fight(Creature.SNAIL).miss().win();
    assertThat(
            List.of(state.hero.coins, state.hero.experience, state.hero.level(), state.hero.health))
        .containsExactly(24, 14, 2, 35);
  }

  @Test
  void fleeingKeepsTheFoesWoundsAndTheQuestion() {
    Problem waiting = game.fight(Creature.SNAIL).hit().problem();
    assertThat(game.say("run", "e", "f").problem()).isEqualTo(waiting);
    assertThat(state.foe().health).isEqualTo(15);
  }

  @Test
  void effectsStackShowAndNeverCancelEachOther() {
    game.carrying(ShopItem.ROCKET, ShopItem.ROCKET, ShopItem.COFFEE, ShopItem.BUBBLE)
        .fight(Creature.TOAD)
        .miss();
    game.say("use rocket", " USE  2", "i", "use coffee", "1", "close");
    assertThat(game.play.screen()).contains("Rocket ×5", "Bubble ×1");
    assertThat(game.miss().state.hero.health).isEqualTo(30);
    assertThat(game.hit().state.blow).isEqualTo(25);
    assertThat(state.hero.effects()).isEmpty();
  }

  @Test
  void healingIsNotWastedAtFullHealth() {
    assertThat(game.carrying(ShopItem.CAKE).say("use 1").state.hero.carried())
        .containsExactly(ShopItem.CAKE);
  }

  @Test
  void theShopStatesAShortfallAndChargesOnlyForWhatItSells() {
    assertThat(game.shop().say("5").said()).contains("you need 18 more");
    assertThat(game.say("9999999999").said()).contains("no such item");
    assertThat(state.hero.coins).isEqualTo(10);
    state.hero.coins = 100;
    game.say("buy ruler", "5", "6", "coffee");
    assertThat(List.of(state.hero.coins, state.hero.attack(), state.hero.harmFrom(Creature.SNAIL)))
        .containsExactly(8, 11, 2);
    assertThat(state.hero.carried()).containsExactly(ShopItem.COFFEE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit", "run", "close"})
  void everyMenuCanBeLeftByAnyWordForLeaving(String word) {
    for (Scene scene :
        List.of(Scene.ENCOUNTER, Scene.FIGHT, Scene.DOOR, Scene.SHOP, Scene.BAG, Scene.RESET)) {
      assertThat(Adventure.at(scene).say(word).state.scene).isEqualTo(Scene.MAP);
    }
  }

  @Test
  void aBossWaitsForItsCreaturesAndLeavesAGate() {
    game.visit(sight -> state.land.glyphOf(sight) == 'B');
    assertThat(game.said()).contains("Free 6 muddled creatures");
    assertThat(game.fight(Creature.TOAD).win().say("e").state.land.region).isEqualTo(Region.COVE);
  }

  @Test
  void aChestOpensOnce() {
    game.visit(Sight.Kind.CHEST).say("e");
    assertThat(state.hero.coins).isEqualTo(18);
  }

  @Test
  void aHeroIsWarnedOneMissBeforeFainting() {
    game.fight(Creature.SNAIL).state.hero.health = 9;
    assertThat(game.miss().said()).doesNotContain("wobbly");
    assertThat(game.miss().said()).contains("wobbly");
  }

  @Test
  void faintingCostsHalfTheCoinsAndNothingElse() {
    game.carrying(ShopItem.PENCIL).fight(Creature.SNAIL).hit().lose().say("restart");
    assertThat(
            List.of(
                state.scene,
                state.land.hero,
                state.hero.health,
                state.hero.coins,
                state.hero.attack()))
        .containsExactly(Scene.MAP, Land.START, 30, 5, 8);
    assertThat(game.play.status().isOver()).isFalse();
  }

  @Test
  void aResetIsConfirmedAndKeepsWhatWasLearnt() {
    List<Object> before = game.fight(Creature.BEE).hit().hit().facts();
    assertThat(game.say("reset", "no").facts()).isEqualTo(before);
    game.say("reset", "yes");
    assertThat(List.of(state.scene, state.land.hero, state.hero.answers))
        .containsExactly(Scene.MAP, Land.START, 0);
    assertThat(state.tutor.learner().answered()).isEqualTo(2);
  }

  @Test
  void enterAloneDoesTheObviousThingAndBackspaceErasesAMinusToo() {
    game.say("s 3", "d 2", "", "");
    game.play.type("-1").press(Key.BACKSPACE, Key.BACKSPACE);
    assertThat(game.hit().state.blow).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"7,7.3", "10,10.5", "14,15"})
  void pupilsOfEveryAbilityFinishInAboutTwoHundredQuestions(int age, double ability) {
    for (long seed = 0; seed < 5; seed++) {
      Play<CalculaState, CalculaCommand> play = Play.of(new Calcula(), seed, "age=" + age);
      SimulatedPupil pupil = new SimulatedPupil(ability, new Dice(seed));
      while (!play.fly(10_000, now -> now.scene == Scene.FIGHT).status().isOver()
          && play.ticks() < 10_000) {
        play.type(Long.toString(pupil.answer(play.state().tutor.ask()))).press(Key.ENTER);
      }
      assertThat(play.status().outcome()).isEqualTo(Outcome.WON);
      assertThat(play.state().hero.answers).isBetween(150, 260);
    }
  }
}
