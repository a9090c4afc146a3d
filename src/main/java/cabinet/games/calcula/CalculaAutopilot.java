package cabinet.games.calcula;

import cabinet.api.Autopilot;
import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.games.calcula.world.Land;
import cabinet.games.calcula.world.ShopItem;
import cabinet.games.calcula.world.Sight;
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
  public Optional<Key> press(CalculaState state) {
    if (typing.isEmpty()) {
      List<Direction> route = state.scene == Scene.MAP ? route(state) : List.of();
      if (!route.isEmpty()) {
        return Optional.of(Key.arrow(route.getFirst()));
      }
      line(state).chars().mapToObj(Key::new).forEach(typing::add);
      typing.add(Key.ENTER);
    }
    return Optional.of(typing.remove());
  }

  private static List<Direction> route(CalculaState state) {
    Land land = state.land;
    return land.routeTo(
        land.byDistance().stream()
            .filter(sight -> isWorthAVisit(state, sight))
            .findFirst()
            .orElseThrow());
  }

  private static boolean isWorthAVisit(CalculaState state, Sight sight) {
    Land land = state.land;
    return switch (sight.kind()) {
      case FOE -> land.guards() == 0 || land.foeAt(sight.at()).creature != land.region.boss();
      case SHOP -> bargain(state).isPresent();
      case CHEST, GATE -> true;
      case SIGN -> false;
    };
  }

  private static Optional<ShopItem> bargain(CalculaState state) {
    return state.land.region.gear().stream()
        .filter(item -> item.price <= state.hero.coins && !state.hero.hasOutgrown(item))
        .findFirst();
  }

  private static String line(CalculaState state) {
    return switch (state.scene) {
      case NAME -> "Squire";
      case AGE -> "9";
      case MAP -> "e";
      case ENCOUNTER -> "f";
      case FIGHT -> {
        long answer = state.tutor.open().orElseThrow().problem().answer();
        yield Long.toString(answer + (state.hero.answers % SLIP_EVERY == SLIP_EVERY - 1 ? 1 : 0));
      }
      case DOOR -> "enter";
      case SHOP ->
          bargain(state)
              .map(item -> Integer.toString(ShopRules.stock(state.land.region).indexOf(item) + 1))
              .orElse("exit");
      case BAG, RESET -> "back";
      case FAINTED, ENDING -> "";
    };
  }
}
