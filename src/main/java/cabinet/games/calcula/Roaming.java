package cabinet.games.calcula;

import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.games.calcula.Line.Tone;
import cabinet.games.calcula.maths.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The rules of the map: walking, looking about, and meeting things. */
record Roaming(CalculaState quest, Consumer<Event> events) {
  private static final int CHEST_COINS = 8;
  private static final int NEAREST_LISTED = 6;

  boolean obey(Phrase phrase) {
    Optional<Direction> way = phrase.verb().direction();
    if (way.isPresent()) {
      walk(way.get(), phrase.rest());
      return true;
    }
    switch (phrase.verb()) {
      case MEET -> meet();
      case LOOK -> look();
      case MAP -> quest.sayGoal();
      default -> {
        return false;
      }
    }
    return true;
  }

  private void walk(Direction way, String count) {
    if (!count.matches("|\\+?0*[1-9][0-9]*")) {
      quest.refuse("map.count");
      return;
    }
    Land land = quest.land;
    long steps = count.isEmpty() ? 1 : Notation.read(count).orElse(Long.MAX_VALUE);
    land.facing = way;
    for (; steps > 0 && land.isOpen(land.ahead()); steps--) {
      land.hero = land.ahead();
    }
    boolean blocked = steps > 0 && land.sightAt(land.ahead()).isEmpty();
    if (blocked) {
      events.accept(Sound.BUMP);
      quest.say(
          Tone.STORY,
          Land.SIZE.contains(land.ahead()) ? Words.key(land.region, "bump") : "map.edge");
    }
    Optional<Sight> neighbour =
        land.wayToNeighbour().flatMap(side -> land.sightAt(land.hero.step(side)));
    if (neighbour.isPresent()) {
      quest.say(
          Tone.GOOD, Words.key(neighbour.get().kind(), "beside"), land.titleOf(neighbour.get()));
    } else if (!blocked) {
      quest.sayGoal();
    }
  }

  /** Spells out the way to the nearest sights, for players who cannot see the map. */
  private void look() {
    Land land = quest.land;
    List<String> seen = new ArrayList<>();
    for (Sight sight : land.byDistance()) {
      String title = land.titleOf(sight);
      if (!seen.contains(title)
          && (seen.size() < NEAREST_LISTED || sight.kind() == Sight.Kind.SHOP)) {
        seen.add(title);
        List<Direction> route = land.routeTo(sight);
        quest.refuse(route.isEmpty() ? "map.here" : "map.route", title, spell(route));
      }
    }
  }

  private static String spell(List<Direction> route) {
    List<String> legs = new ArrayList<>();
    for (int from = 0, to = 1; from < route.size(); to++) {
      if (to == route.size() || route.get(to) != route.get(from)) {
        legs.add(Phrase.letter(route.get(from)) + " " + (to - from));
        from = to;
      }
    }
    return String.join(", ", legs);
  }

  private void meet() {
    Land land = quest.land;
    Optional<Direction> way = land.wayToNeighbour();
    if (way.isEmpty()) {
      quest.refuse("map.nobody");
      return;
    }
    land.facing = way.get();
    Sight sight = land.sightAt(land.ahead()).orElseThrow();
    switch (sight.kind()) {
      case FOE -> new Duel(quest, events).meet();
      case SHOP -> new Shop(quest, events).arrive();
      case CHEST -> open(sight);
      case SIGN -> quest.say(Tone.SPEECH, Words.key(land.region, "sign"));
      case GATE -> travel(land.region.next().orElseThrow());
    }
  }

  private void open(Sight chest) {
    quest.land.sights.remove(chest);
    events.accept(Sound.PICK_UP);
    int region = quest.land.region.number();
    if (chest.at().column() < Land.SIZE.columns() / 2) {
      quest.hero.coins += CHEST_COINS * region;
      quest.sayAny(Tone.GOOD, "chest.coins", CHEST_COINS * region);
    } else {
      Item item = new Dice(quest.seed + region).pick(Item.SUPPLIES);
      quest.hero.receive(item);
      quest.say(Tone.GOOD, "chest.item", item.title(), item.effect());
    }
  }

  private void travel(Region next) {
    quest.land = Landscaper.lay(next, quest.seed);
    quest.hero.health = quest.hero.fullHealth();
    events.accept(Sound.LEVEL_UP);
    quest.say(Tone.STORY, Words.key(next, "arrival"));
    quest.sayGoal();
  }
}
