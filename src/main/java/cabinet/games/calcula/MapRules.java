package cabinet.games.calcula;

import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.text.Message;
import cabinet.games.calcula.text.Tone;
import cabinet.games.calcula.world.Land;
import cabinet.games.calcula.world.LandGenerator;
import cabinet.games.calcula.world.Region;
import cabinet.games.calcula.world.ShopItem;
import cabinet.games.calcula.world.Sight;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The rules of the map: walking, looking about, and meeting things. */
record MapRules(CalculaState state, Consumer<Event> events) {
  private static final int CHEST_COINS = 8;
  private static final int NEAREST_LISTED = 6;

  boolean obey(TypedLine typed) {
    Optional<Direction> way = typed.verb().direction();
    if (way.isPresent()) {
      walk(way.get(), typed.rest());
      return true;
    }
    switch (typed.verb()) {
      case MEET -> meet();
      case LOOK -> look();
      case MAP -> state.sayGoal();
      default -> {
        return false;
      }
    }
    return true;
  }

  private void walk(Direction way, String count) {
    if (!count.matches("|\\+?0*[1-9][0-9]*")) {
      state.refuse("map.count");
      return;
    }
    Land land = state.land;
    long steps = count.isEmpty() ? 1 : Notation.read(count).orElse(Long.MAX_VALUE);
    land.facing = way;
    for (; steps > 0 && land.isOpen(land.ahead()); steps--) {
      land.hero = land.ahead();
    }
    boolean blocked = steps > 0 && land.sightAt(land.ahead()).isEmpty();
    if (blocked) {
      events.accept(Sound.BUMP);
      state.say(
          Tone.STORY,
          Land.SIZE.contains(land.ahead()) ? Message.key(land.region, "bump") : "map.edge");
    }
    Optional<Sight> neighbour =
        land.wayToNeighbour().flatMap(side -> land.sightAt(land.hero.step(side)));
    if (neighbour.isPresent()) {
      state.say(
          Tone.GOOD, Message.key(neighbour.get().kind(), "beside"), land.titleOf(neighbour.get()));
    } else if (!blocked) {
      state.sayGoal();
    }
  }

  /** Spells out the way to the nearest sights, for players who cannot see the map. */
  private void look() {
    Land land = state.land;
    List<Message> seen = new ArrayList<>();
    for (Sight sight : land.byDistance()) {
      Message title = land.titleOf(sight);
      if (!seen.contains(title)
          && (seen.size() < NEAREST_LISTED || sight.kind() == Sight.Kind.SHOP)) {
        seen.add(title);
        List<Direction> route = land.routeTo(sight);
        state.refuse(route.isEmpty() ? "map.here" : "map.route", title, spell(route));
      }
    }
  }

  private static String spell(List<Direction> route) {
    List<String> legs = new ArrayList<>();
    for (int from = 0, to = 1; from < route.size(); to++) {
      if (to == route.size() || route.get(to) != route.get(from)) {
        legs.add(TypedLine.letter(route.get(from)) + " " + (to - from));
        from = to;
      }
    }
    return String.join(", ", legs);
  }

  private void meet() {
    Land land = state.land;
    Optional<Direction> way = land.wayToNeighbour();
    if (way.isEmpty()) {
      state.refuse("map.nobody");
      return;
    }
    land.facing = way.get();
    Sight sight = land.sightAt(land.ahead()).orElseThrow();
    switch (sight.kind()) {
      case FOE -> new FightRules(state, events).meet();
      case SHOP -> new ShopRules(state, events).arrive();
      case CHEST -> open(sight);
      case SIGN -> state.say(Tone.SPEECH, Message.key(land.region, "sign"));
      case GATE -> travel(land.region.next().orElseThrow());
    }
  }

  private void open(Sight chest) {
    state.land.sights.remove(chest);
    events.accept(Sound.PICK_UP);
    int region = state.land.region.number();
    if (chest.at().column() < Land.SIZE.columns() / 2) {
      state.hero.coins += CHEST_COINS * region;
      state.sayAny(Tone.GOOD, "chest.coins", CHEST_COINS * region);
    } else {
      ShopItem item = new Dice(state.seed + region).pick(ShopItem.SUPPLIES);
      state.hero.receive(item);
      state.say(Tone.GOOD, "chest.item", item.title(), item.effect());
    }
  }

  private void travel(Region next) {
    state.land = LandGenerator.lay(next, state.seed);
    state.hero.health = state.hero.fullHealth();
    events.accept(Sound.LEVEL_UP);
    state.say(Tone.STORY, Message.key(next, "arrival"));
    state.sayGoal();
  }
}
