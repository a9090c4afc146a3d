package cabinet.games.chickens;

import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Difficulty;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.kit.Stick;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Chicken Invaders' cartridge label. */
public final class ChickenInvaders implements Game<ChickenInvadersState, Stick.Order> {
  static final Pace PACE = Pace.every(33);

  @Override
  public Description description() {
    return new Description(
        "chicken-invaders",
        "Chicken Invaders",
        "Ten flocks of angry hens. Dodge the eggs, catch the drumsticks and gifts, and do not let your gun overheat.",
        List.of(
            new Control("Arrows, WASD", "glide; other way stops"),
            new Control("Space", "fire"),
            new Control("x", "stop")),
        List.of(Difficulty.OPTION),
        PACE,
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public ChickenInvadersState start(Setup setup) {
    return new ChickenInvadersState(setup.dice(), Difficulty.of(setup));
  }

  @Override
  public void step(ChickenInvadersState raid, List<Stick.Order> orders, Consumer<Event> events) {
    raid.tick(orders, events);
  }

  @Override
  public Status status(ChickenInvadersState raid) {
    if (raid.wave > ChickenInvadersState.WAVES) {
      return Status.won(raid.score, "The sky is clear, and dinner is served.");
    }
    return raid.lives == 0
        ? Status.lost(raid.score, "Your last ship has egg on its face.")
        : Status.playing(raid.score);
  }

  @Override
  public View<ChickenInvadersState, Stick.Order> view() {
    return new ChickenInvadersView();
  }

  @Override
  public Optional<Autopilot<ChickenInvadersState>> autopilot() {
    return Optional.of(new ChickenInvadersAutopilot());
  }
}
