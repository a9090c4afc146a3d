package cabinet.games.calcula;

import cabinet.api.Autopilot;
import cabinet.api.Direction;
import cabinet.api.Key;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Calcula's autopilot. It frees the nearest creature, shops when it can afford gear, and gets one
 * sum in seven wrong, so that a demo shows the teaching too.
 */
final class CalculaAutopilot implements Autopilot<CalculaState> {
  private static final int SLIP_EVERY = 7;

  private final Deque<Key> typing = new ArrayDeque<>();

  @Override
  public Optional<Key> press(CalculaState quest) {
    if (typing.isEmpty()) {
      List<Direction> route = quest.scene == Scene.MAP ? route(quest) : List.of();
      if (!route.isEmpty()) {
        return Optional.of(Key.arrow(route.getFirst()));
      }
      line(quest).chars().mapToObj(Key::new).forEach(typing::add);
      typing.add(Key.ENTER);
    }
    return Optional.of(typing.remove());
  }

  private static List<Direction> route(CalculaState quest) {
    Land land = quest.land;
    return land.routeTo(
        land.byDistance().stream()
            .filter(sight -> isWorthAVisit(quest, sight))
            .findFirst()
            .orElseThrow());
  }

  private static boolean isWorthAVisit(CalculaState quest, Sight sight) {
    Land land = quest.land;
    return switch (sight.kind()) {
      case FOE -> land.guards() == 0 || land.foeAt(sight.at()).creature != land.region.boss();
      case SHOP -> bargain(quest).isPresent();
      case CHEST, GATE -> true;
      case SIGN -> false;
    };
  }

  private static Optional<Item> bargain(CalculaState quest) {
    return quest.land.region.gear().stream()
        .filter(item -> item.price <= quest.hero.coins && !quest.hero.hasOutgrown(item))
        .findFirst();
  }

  private static String line(CalculaState quest) {
    return switch (quest.scene) {
      case NAME -> "Squire";
      case AGE -> "9";
      case MAP -> "e";
      case ENCOUNTER -> "f";
      case FIGHT -> {
        long answer = quest.tutor.open().orElseThrow().problem().answer();
        yield Long.toString(answer + (quest.hero.answers % SLIP_EVERY == SLIP_EVERY - 1 ? 1 : 0));
      }
      case DOOR -> "enter";
      case SHOP ->
          bargain(quest)
              .map(item -> Integer.toString(Shop.stock(quest.land.region).indexOf(item) + 1))
              .orElse("exit");
      case BAG, RESET -> "back";
      case FAINTED, ENDING -> "";
    };
  }
}
