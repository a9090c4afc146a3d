package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.text.Tone;
import cabinet.games.calcula.world.Hero;
import cabinet.games.calcula.world.ShopItem;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The rules of the bag. Using something takes no turn, and one effect never cancels another. */
record BagRules(CalculaState state, Consumer<Event> events) {
  void open() {
    if (state.scene != Scene.BAG) {
      state.cover(Scene.BAG);
    }
    state.say(Tone.STORY, state.hero.bag.isEmpty() ? "bag.empty" : "bag.open");
  }

  boolean obey(TypedLine typed) {
    if (typed.verb() == TypedLine.Verb.LEAVE) {
      state.uncover();
      state.say(Tone.STORY, "bag.close");
    } else if (typed.isNumber()) {
      use(typed);
    } else {
      return false;
    }
    return true;
  }

  void use(TypedLine typed) {
    Hero hero = state.hero;
    Optional<ShopItem> chosen = typed.choice(hero.carried());
    if (chosen.isEmpty()) {
      state.refuse(hero.bag.isEmpty() ? "bag.empty" : "bag.unknown", listed(hero.carried()));
    } else if (chosen.get().kind == ShopItem.Kind.HEALING && hero.health == hero.fullHealth()) {
      state.refuse("bag.healthy", chosen.get().title());
    } else {
      consume(chosen.get());
    }
  }

  private void consume(ShopItem item) {
    Hero hero = state.hero;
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
    state.say(Tone.GOOD, Message.key(item, "used"), hero.health - before, hero.boost + 1);
  }

  private static Message listed(List<ShopItem> items) {
    return new Message.Listing(
        IntStream.range(0, items.size())
            .mapToObj(i -> Message.of("bag.entry", i + 1, items.get(i).title()))
            .toList());
  }
}
