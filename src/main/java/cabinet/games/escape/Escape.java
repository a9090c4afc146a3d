package cabinet.games.escape;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Option;
import cabinet.api.Pace;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Escape! as the console sees it: its description, its options and its parts. */
public final class Escape implements Game<EscapeState, EscapeCommand> {
  public static final Option.File BOARD =
      new Option.File("board", "One board to play, with a single try");
  public static final Option.File SCRIPT =
      new Option.File("script", "A script of levels to play instead of the built-in ones");
  public static final Option.Range SHIPS =
      new Option.Range(
          "ships", "Ships for each spawn spot, on every level", "", 0, Campaign.MOST_ENEMIES);
  public static final Option.Range HUNTERS =
      new Option.Range(
          "hunters", "Hunters for each spawn spot, on every level", "", 0, Campaign.MOST_ENEMIES);

  private static final Option.Choice ENDLESS =
      Option.flag("endless", "Generated boards, harder and harder, for as long as you last");

  static final Pace PACE = Pace.every(150);

  @Override
  public Description description() {
    return new Description(
        "escape",
        "Escape!",
        "Steer P to the X, fast. Ships (*) drift at random, hunters (K) come for you, and everything bounces off the walls.",
        List.of(),
        List.of(BOARD, SCRIPT, SHIPS, HUNTERS, ENDLESS),
        PACE,
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public EscapeState start(Setup setup) {
    if (!setup.text(BOARD).isEmpty() && !setup.text(SCRIPT).isEmpty()) {
      throw new Refusal(
          "Escape! plays a board or a script, not both. Clear one of the two options.");
    }
    if (setup.flag(ENDLESS)) {
      if (!setup.files().isEmpty()) {
        throw new Refusal("Endless play makes its own boards. Clear the board or script option.");
      }
      return new EscapeState(
          new Endless(
              setup.number(SHIPS).orElse(Endless.RISING),
              setup.number(HUNTERS).orElse(Endless.RISING)),
          setup.dice());
    }
    Campaign campaign = setup.files().isEmpty() ? Campaign.builtIn() : Campaign.of(setup.files());
    return new EscapeState(
        campaign.withEnemies(setup.number(SHIPS), setup.number(HUNTERS)), setup.dice());
  }

  @Override
  public void step(EscapeState state, List<EscapeCommand> commands, Consumer<Event> events) {
    state.step(commands, events);
  }

  @Override
  public Status status(EscapeState state) {
    long score = state.total();
    Status status =
        switch (state.outcome()) {
          case PLAYING -> Status.playing(score);
          case WON -> Status.won(score, "You won, high score = " + score);
          case LOST -> Status.lost(score, "You lost, they got you!");
        };
    return state.hasCheated ? status.cheated() : status;
  }

  @Override
  public List<Action> actions() {
    return EscapeActions.ALL;
  }

  @Override
  public Optional<Observation> observe(EscapeState state, int seat) {
    Chase chase = state.chase;
    return Optional.of(
        new Observation()
            .with("level", state.levelIndex + 1)
            .with("tries", state.triesLeft)
            .with("bonus", chase.bonus())
            .with("outcome", chase.outcome)
            .with("board", state.board().rows())
            .with("goal", state.board().goal())
            .with("player", observe(chase.player).with("moving", chase.moving))
            .with("immortal", state.immortal)
            .with("ships", chase.ships.stream().map(Escape::observe).toList())
            .with("hunters", chase.hunters.stream().map(Escape::observe).toList()));
  }

  private static Observation observe(Mover mover) {
    return new Observation().with("cell", mover.cell).with("heading", mover.heading);
  }

  @Override
  public View<EscapeState, EscapeCommand> view() {
    return new EscapeView();
  }

  @Override
  public Optional<Autopilot<EscapeState>> autopilot() {
    return Optional.of(new EscapeAutopilot());
  }
}
