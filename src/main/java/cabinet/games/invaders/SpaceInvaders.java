package cabinet.games.invaders;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Description;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Option;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Size;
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
public final class SpaceInvaders implements Game<SpaceInvadersState, Stick.Command> {
  static final Pace PACE = Pace.every(50);
  static final List<Action> ACTIONS =
      List.of(
          StickControls.move(Direction.WEST),
          StickControls.move(Direction.EAST),
          Action.toward(Direction.SOUTH, "").held("stop"),
          StickControls.STOP,
          StickControls.FIRE);

  private static final Option.Choice SHOTS =
      new Option.Choice("shots", "How many of your shots can be in flight", "1", List.of("1", "3"));

  @Override
  public Description description() {
    return new Description(
        "space-invaders",
        "Space Invaders",
        "Hold off eight waves with one shot at a time. The fewer they are, the faster they march.",
        List.of(),
        List.of(Difficulty.OPTION, SHOTS),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public SpaceInvadersState start(Setup setup) {
    return new SpaceInvadersState(
        setup.dice(), Difficulty.of(setup), Integer.parseInt(setup.text(SHOTS)));
  }

  @Override
  public void step(SpaceInvadersState state, List<Stick.Command> commands, Consumer<Event> events) {
    state.tick(commands, events);
  }

  @Override
  public Status status(SpaceInvadersState state) {
    if (state.wave > SpaceInvadersState.WAVES) {
      return Status.won(state.score, "The last wave has fallen. The sky is yours.");
    }
    if (state.isOverrun()) {
      return Status.lost(state.score, "The invaders have landed.");
    }
    return state.lives == 0
        ? Status.lost(state.score, "Your last cannon is scrap.")
        : Status.playing(state.score);
  }

  @Override
  public View<SpaceInvadersState, Stick.Command> view() {
    return new SpaceInvadersView();
  }

  @Override
  public Optional<Autopilot<SpaceInvadersState>> autopilot() {
    return Optional.of(new SpaceInvadersAutopilot());
  }

  @Override
  public List<Action> actions() {
    return ACTIONS;
  }

  @Override
  public Optional<Observation> observe(SpaceInvadersState state, int seat) {
    Block block = state.block;
    List<Observation> invaders =
        new Size(Block.ROWS, Block.COLUMNS)
            .cells()
            .filter(invader -> block.isAlive(invader.row(), invader.column()))
            .map(invader -> Observations.moving(block.middleOf(invader), 0, block.heading))
            .toList();
    List<Observation> saucers =
        state.saucerHeading == 0
            ? List.of()
            : List.of(Observations.moving(new Cell(1, state.saucer), 0, state.saucerHeading));
    return Optional.of(
        new Observation()
            .with("cannon", Observations.moving(state.cannonMiddle(), 0, state.stick.across()))
            .with("canFire", state.canFire())
            .with("invaders", invaders)
            .with("saucers", saucers)
            .with("shots", dotsOf(state.shots))
            .with("bombs", dotsOf(state.bombs))
            .with("bunkers", state.bunkers.dots())
            .with("wave", state.wave)
            .with("lives", state.lives)
            .with("waiting", state.intermission.isOn()));
  }

  private static List<Cell> dotsOf(List<SpaceInvadersState.Missile> missiles) {
    return missiles.stream().map(missile -> new Cell(missile.y, missile.x)).toList();
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    Migrations.dropEffectsAndBanner(state);
    if (state.get("block") instanceof Map<?, ?> block) {
      block.remove("steps");
    }
  }
}
