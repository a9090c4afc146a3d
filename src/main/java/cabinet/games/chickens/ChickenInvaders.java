package cabinet.games.chickens;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Description;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.kit.Migrations;
import cabinet.kit.Observations;
import cabinet.kit.Stick;
import cabinet.kit.StickControls;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What the console needs of this game, and where its parts are. */
public final class ChickenInvaders implements Game<ChickenInvadersState, Stick.Command> {
  static final Pace PACE = Pace.every(33);
  static final List<Action> ACTIONS =
      List.of(
          StickControls.move(Direction.NORTH),
          StickControls.move(Direction.SOUTH),
          StickControls.move(Direction.WEST),
          StickControls.move(Direction.EAST),
          StickControls.STOP,
          StickControls.FIRE);

  @Override
  public Description description() {
    return new Description(
        "chicken-invaders",
        "Chicken Invaders",
        "Ten flocks of angry hens. Dodge the eggs, catch the drumsticks and gifts, and do not let your gun overheat.",
        List.of(),
        List.of(Difficulty.OPTION),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public ChickenInvadersState start(Setup setup) {
    return new ChickenInvadersState(setup.dice(), Difficulty.of(setup));
  }

  @Override
  public void step(
      ChickenInvadersState state, List<Stick.Command> commands, Consumer<Event> events) {
    state.tick(commands, events);
  }

  @Override
  public Status status(ChickenInvadersState state) {
    if (state.wave > ChickenInvadersState.WAVES) {
      return Status.won(state.score, "The sky is clear, and dinner is served.");
    }
    return state.lives == 0
        ? Status.lost(state.score, "Your last ship has egg on its face.")
        : Status.playing(state.score);
  }

  @Override
  public View<ChickenInvadersState, Stick.Command> view() {
    return new ChickenInvadersView();
  }

  @Override
  public Optional<Autopilot<ChickenInvadersState>> autopilot() {
    return Optional.of(new ChickenInvadersAutopilot());
  }

  @Override
  public List<Action> actions() {
    return ACTIONS;
  }

  @Override
  public Optional<Observation> observe(ChickenInvadersState state, int seat) {
    Ship ship = state.ship;
    return Optional.of(
        new Observation()
            .with("ship", Observations.moving(ship.dot(), ship.stick.down(), ship.stick.across()))
            .with("canFire", ship.canFireNextTick())
            .with("gun", ship.gun)
            .with("heat", ship.heat)
            .with("shielded", ship.shieldTicks > 0)
            .with("hens", state.flock.hens.stream().map(ChickenInvaders::observe).toList())
            .with("drops", state.drops.stream().map(ChickenInvaders::observe).toList())
            .with(
                "rockets",
                state.rockets.stream().map(rocket -> new Cell(rocket.y, rocket.x)).toList())
            .with("wave", state.wave)
            .with("lives", state.lives)
            .with("waiting", state.intermission.isOn()));
  }

  private static Observation observe(Hen hen) {
    return new Observation()
        .with("at", new Cell(hen.y, hen.x))
        .with("health", hen.health)
        .with("boss", hen.boss)
        .with("diving", hen.dive > 0);
  }

  private static Observation observe(Drop drop) {
    return new Observation()
        .with("at", new Cell(drop.y, drop.x))
        .with("kind", drop.kind)
        .with("landed", drop.y == Drop.GROUND);
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    Migrations.dropEffectsAndBanner(state);
  }
}
