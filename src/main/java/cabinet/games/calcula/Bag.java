package cabinet.games.calcula;

import static java.util.stream.Collectors.joining;

import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.games.calcula.Line.Tone;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The rules of the bag. Using something takes no turn, and one effect never cancels another. */
record Bag(CalculaState quest, Consumer<Event> events) {
  void open() {
    if (quest.scene != Scene.BAG) {
      quest.cover(Scene.BAG);
    }
    quest.say(Tone.STORY, quest.hero.bag.isEmpty() ? "bag.empty" : "bag.open");
  }

  boolean obey(Phrase phrase) {
    if (phrase.verb() == Phrase.Verb.LEAVE) {
      quest.uncover();
      quest.say(Tone.STORY, "bag.close");
    } else if (phrase.isNumber()) {
      use(phrase);
    } else {
      return false;
    }
    return true;
  }

  void use(Phrase phrase) {
    Hero hero = quest.hero;
    Optional<Item> chosen = phrase.choice(hero.carried());
    if (chosen.isEmpty()) {
      quest.refuse(hero.bag.isEmpty() ? "bag.empty" : "bag.unknown", listed(hero.carried()));
    } else if (chosen.get().kind == Item.Kind.HEALING && hero.health == hero.fullHealth()) {
      quest.refuse("bag.healthy", chosen.get().title());
    } else {
      consume(chosen.get());
    }
  }

  private void consume(Item item) {
    Hero hero = quest.hero;
    int before = hero.health;
    hero.bag.computeIfPresent(item, (_, count) -> count > 1 ? count - 1 : null);
    switch (item.kind) {
      case HEALING -> hero.health = Math.min(hero.fullHealth(), hero.health + item.power);
      case BOOST -> hero.boost += item.power;
      case SHIELD -> hero.bubbles += item.power;
      case WEAPON, ARMOUR ->
          throw new IllegalStateException("gear is worn, and is never in the bag");
    }
    events.accept(Sound.POWER_UP);
    quest.say(Tone.GOOD, Words.key(item, "used"), hero.health - before, hero.boost + 1);
  }

  private static String listed(List<Item> items) {
    return IntStream.range(0, items.size())
        .mapToObj(i -> (i + 1) + " " + items.get(i).title())
        .collect(joining(", "));
  }
}
