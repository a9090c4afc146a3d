package cabinet.games.invaders;

import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Difficulty;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Option;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.kit.Stick;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Space Invaders' cartridge label. */
public final class SpaceInvaders implements Game<SpaceInvadersState, Stick.Order> {
  static final Pace PACE = Pace.every(50);

  private static final Option.Choice SHOTS =
      new Option.Choice("shots", "How many of your shots can be in flight", "1", List.of("1", "3"));

  @Override
  public Description description() {
    return new Description(
        "space-invaders",
        "Space Invaders",
        "Hold off eight waves with one shot at a time. The fewer they are, the faster they march.",
        List.of(
            new Control("Left, Right", "glide; other way stops"),
            new Control("Space", "fire"),
            new Control("Down, x", "stop")),
        List.of(Difficulty.OPTION, SHOTS),
        PACE,
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public SpaceInvadersState start(Setup setup) {
    return new SpaceInvadersState(
        setup.dice(), Difficulty.of(setup), Integer.parseInt(setup.text(SHOTS)));
  }

  @Override
  public void step(SpaceInvadersState siege, List<Stick.Order> orders, Consumer<Event> events) {
    siege.tick(orders, events);
  }

  @Override
  public Status status(SpaceInvadersState siege) {
    if (siege.wave > SpaceInvadersState.WAVES) {
      return Status.won(siege.score, "The last wave has fallen. The sky is yours.");
    }
    if (siege.isOverrun()) {
      return Status.lost(siege.score, "The invaders have landed.");
    }
    return siege.lives == 0
        ? Status.lost(siege.score, "Your last cannon is scrap.")
        : Status.playing(siege.score);
  }

  @Override
  public View<SpaceInvadersState, Stick.Order> view() {
    return new SpaceInvadersView();
  }

  @Override
  public Optional<Autopilot<SpaceInvadersState>> autopilot() {
    return Optional.of(new SpaceInvadersAutopilot());
  }
}
