package cabinet.games.calcula;

import static java.util.stream.Collectors.joining;

import cabinet.api.Key;
import cabinet.games.calcula.maths.Problem;
import cabinet.games.calcula.view.Paragraph;
import cabinet.games.calcula.world.Creature;
import cabinet.games.calcula.world.Hero;
import cabinet.games.calcula.world.Land;
import cabinet.games.calcula.world.LandGenerator;
import cabinet.games.calcula.world.Region;
import cabinet.games.calcula.world.ShopItem;
import cabinet.games.calcula.world.Sight;
import cabinet.learning.model.Pupil;
import cabinet.testing.Play;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A game of Calcula under test, played by the line, with short cuts to anywhere in it. */
final class Adventure {
  final Play<CalculaState, CalculaCommand> play;
  final CalculaState state;

  Adventure(String... options) {
    play = Play.of(new Calcula(), 1, options);
    state = play.state();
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
    Land land = LandGenerator.lay(region, 1);
    state.land = land;
    if (creature == region.boss()) {
      List.copyOf(land.foes).stream().filter(foe -> foe.creature != creature).forEach(land::free);
    }
    return visit(sight -> land.titleOf(sight).text().equals(creature.title().text()));
  }

  Adventure visit(Sight.Kind kind) {
    return visit(sight -> sight.kind() == kind);
  }

  Adventure visit(Predicate<Sight> wanted) {
    Land land = state.land;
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

  Adventure carrying(ShopItem... items) {
    Stream.of(items).forEach(state.hero::receive);
    return this;
  }

  Problem problem() {
    return state.tutor.open().orElseThrow().problem();
  }

  Adventure hit() {
    return say(Long.toString(problem().answer()));
  }

  Adventure miss() {
    return say(Long.toString(problem().answer() + 1));
  }

  Adventure win() {
    while (state.scene == Scene.FIGHT) {
      hit();
    }
    return this;
  }

  Adventure lose() {
    while (state.scene == Scene.FIGHT) {
      miss();
    }
    return this;
  }

  String said() {
    return Paragraph.saidIn(state).stream().map(Paragraph::text).collect(joining("\n"));
  }

  /** All that a refused command must leave alone. */
  List<Object> facts() {
    Hero hero = state.hero;
    return List.of(
        state.scene,
        state.land.hero,
        hero.health,
        hero.coins,
        hero.answers,
        hero.streak,
        hero.bag.toString(),
        hero.effects(),
        hero.attack(),
        state.land.foes.stream().map(foe -> foe.health).toList(),
        state.tutor.open());
  }

  /** A game in the given scene. */
  static Adventure at(Scene scene) {
    Adventure game = new Adventure();
    return switch (scene) {
      case NAME, AGE -> {
        game.state.pupil = new Pupil(0, "", 0);
        game.state.scene = Scene.NAME;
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
