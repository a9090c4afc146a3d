package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.games.calcula.Line.Tone;
import cabinet.games.calcula.Phrase.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The rules of Penny's shop. */
record Shop(CalculaState quest, Consumer<Event> events) {
  /** What is for sale in a region, in the order of its numbers. */
  static List<Item> stock(Region region) {
    return Stream.concat(Item.SUPPLIES.stream(), region.gear().stream()).toList();
  }

  void arrive() {
    quest.scene = Scene.DOOR;
    quest.say(Tone.STORY, "penny.looks");
    quest.say(Tone.SPEECH, Words.key(quest.land.region, "penny"));
  }

  boolean knock(Phrase phrase) {
    switch (phrase.verb()) {
      case ENTER, MEET, YES -> {
        quest.scene = Scene.SHOP;
        quest.sayAny(Tone.SPEECH, "penny.welcome");
      }
      case LEAVE, NO -> leave();
      case FIGHT -> quest.refuse("penny.fight");
      default -> {
        return false;
      }
    }
    return true;
  }

  boolean obey(Phrase phrase) {
    List<Item> stock = stock(quest.land.region);
    Optional<Item> chosen = phrase.choice(stock);
    if (phrase.verb() == Verb.LEAVE) {
      leave();
    } else if (phrase.verb() != Verb.BUY && phrase.verb() != Verb.NONE) {
      return false;
    } else if (chosen.isPresent()) {
      sell(chosen.get());
    } else {
      quest.refuse("shop.unknown", stock.size());
    }
    return true;
  }

  private void sell(Item item) {
    Hero hero = quest.hero;
    if (hero.hasOutgrown(item)) {
      quest.refuse("shop.outgrown", item.title());
    } else if (hero.coins < item.price) {
      quest.refuse("shop.short", item.title(), item.price, hero.coins, item.price - hero.coins);
    } else {
      quest.say(
          Tone.GOOD, "shop.sold", item.title(), hero.coins, item.price, hero.coins - item.price);
      quest.say(
          Tone.SPEECH, "talk.quote", Words.of("penny.name"), Words.of(Words.key(item, "patter")));
      hero.coins -= item.price;
      hero.receive(item);
      events.accept(Sound.PICK_UP);
    }
  }

  private void leave() {
    quest.scene = Scene.MAP;
    quest.sayAny(Tone.SPEECH, "penny.goodbye");
  }
}
