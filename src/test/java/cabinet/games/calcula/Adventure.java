package cabinet.games.calcula;

import static java.util.stream.Collectors.joining;

import cabinet.api.Key;
import cabinet.games.calcula.maths.Problem;
import cabinet.learning.model.Pupil;
import cabinet.testing.Play;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A game of Calcula under test, played by the line, with short cuts to anywhere in it. */
final class Adventure {
  final Play<CalculaState, CalculaCommand> play;
  final CalculaState quest;

  Adventure(String... options) {
    play = Play.of(new Calcula(), 1, options);
    quest = play.state();
  }

  Adventure say(String... lines) {
    Stream.of(lines).forEach(line -> play.type(line).press(Key.ENTER));
    return this;
  }

  /** Walks up to a creature and meets it. The other creatures of a boss are gone. */
  Adventure meet(Creature creature) {
    Region region =
        Stream.of(Region.values())
            .filter(each -> each.creatures().contains(creature))
            .findFirst()
            .orElseThrow();
    Land land = Landscaper.lay(region, 1);
    quest.land = land;
    if (creature == region.boss()) {
      List.copyOf(land.foes).stream().filter(foe -> foe.creature != creature).forEach(land::free);
    }
    return visit(sight -> land.titleOf(sight).equals(creature.title()));
  }

  Adventure visit(Sight.Kind kind) {
    return visit(sight -> sight.kind() == kind);
  }

  Adventure visit(Predicate<Sight> wanted) {
    Land land = quest.land;
    land.routeTo(land.sights.stream().filter(wanted).findFirst().orElseThrow())
        .forEach(way -> play.press(Key.arrow(way)));
    return say("e");
  }

  Adventure fight(Creature creature) {
    return meet(creature).say("f");
  }

  Adventure shop() {
    return visit(Sight.Kind.SHOP).say("enter");
  }

  Adventure carrying(Item... items) {
    Stream.of(items).forEach(quest.hero::receive);
    return this;
  }

  Problem problem() {
    return quest.tutor.open().orElseThrow().problem();
  }

  Adventure hit() {
    return say(Long.toString(problem().answer()));
  }

  Adventure miss() {
    return say(Long.toString(problem().answer() + 1));
  }

  Adventure win() {
    while (quest.scene == Scene.FIGHT) {
      hit();
    }
    return this;
  }

  Adventure lose() {
    while (quest.scene == Scene.FIGHT) {
      miss();
    }
    return this;
  }

  String said() {
    return quest.said.stream().map(Line::text).collect(joining("\n"));
  }

  /** All that a refused command must leave alone. */
  List<Object> facts() {
    Hero hero = quest.hero;
    return List.of(
        quest.scene,
        quest.land.hero,
        hero.health,
        hero.coins,
        hero.answers,
        hero.streak,
        hero.bag.toString(),
        hero.effects(),
        hero.attack(),
        quest.land.foes.stream().map(foe -> foe.health).toList(),
        quest.tutor.open());
  }

  /** A game in the given scene. */
  static Adventure at(Scene scene) {
    Adventure game = new Adventure();
    return switch (scene) {
      case NAME, AGE -> {
        game.quest.pupil = new Pupil(0, "", 0);
        game.quest.scene = Scene.NAME;
        yield scene == Scene.AGE ? game.say("Ada") : game;
      }
      case MAP -> game;
      case ENCOUNTER -> game.meet(Creature.SNAIL);
      case FIGHT -> game.fight(Creature.SNAIL);
      case DOOR -> game.visit(Sight.Kind.SHOP);
      case SHOP -> game.shop();
      case BAG -> game.say("i");
      case RESET -> game.say("reset");
      case FAINTED -> game.fight(Creature.SNAIL).lose();
      case ENDING -> game.fight(Creature.DRAGON).win();
    };
  }
}
