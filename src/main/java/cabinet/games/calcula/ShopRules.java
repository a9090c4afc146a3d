package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.games.calcula.TypedLine.Verb;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.text.Tone;
import cabinet.games.calcula.world.Hero;
import cabinet.games.calcula.world.Region;
import cabinet.games.calcula.world.ShopItem;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The rules of Penny's shop. */
public record ShopRules(CalculaState state, Consumer<Event> events) {
  /** What is for sale in a region, in the order of its numbers. */
  public static List<ShopItem> stock(Region region) {
    return Stream.concat(ShopItem.SUPPLIES.stream(), region.gear().stream()).toList();
  }

  void arrive() {
    state.scene = Scene.DOOR;
    state.say(Tone.STORY, "penny.looks");
    state.say(Tone.SPEECH, Message.key(state.land.region, "penny"));
  }

  boolean knock(TypedLine typed) {
    switch (typed.verb()) {
      case ENTER, MEET, YES -> {
        state.scene = Scene.SHOP;
        state.sayAny(Tone.SPEECH, "penny.welcome");
      }
      case LEAVE, NO -> leave();
      case FIGHT -> state.refuse("penny.fight");
      default -> {
        return false;
      }
    }
    return true;
  }

  boolean obey(TypedLine typed) {
    List<ShopItem> stock = stock(state.land.region);
    Optional<ShopItem> chosen = typed.choice(stock);
    if (typed.verb() == Verb.LEAVE) {
      leave();
    } else if (typed.verb() != Verb.BUY && typed.verb() != Verb.NONE) {
      return false;
    } else if (chosen.isPresent()) {
      sell(chosen.get());
    } else {
      state.refuse("shop.unknown", stock.size());
    }
    return true;
  }

  private void sell(ShopItem item) {
    Hero hero = state.hero;
    if (hero.hasOutgrown(item)) {
      state.refuse("shop.outgrown", item.title());
    } else if (hero.coins < item.price) {
      state.refuse("shop.short", item.title(), item.price, hero.coins, item.price - hero.coins);
    } else {
      state.say(
          Tone.GOOD, "shop.sold", item.title(), hero.coins, item.price, hero.coins - item.price);
      state.say(
          Tone.SPEECH,
          "talk.quote",
          Message.of("penny.name"),
          Message.of(Message.key(item, "patter")));
      hero.coins -= item.price;
      hero.receive(item);
      events.accept(Sound.PICK_UP);
    }
  }

  private void leave() {
    state.scene = Scene.MAP;
    state.sayAny(Tone.SPEECH, "penny.goodbye");
  }
}
