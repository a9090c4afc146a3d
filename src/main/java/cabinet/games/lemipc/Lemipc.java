package cabinet.games.lemipc;

import static java.util.Objects.requireNonNull;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Observation;
import cabinet.api.Option;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** lem-ipc as the console sees it: its description, its options and its parts. */
public final class Lemipc implements Game<LemipcState, LemipcCommand> {
  static final Pace PACE = Pace.every(25);

  /** Who moves team 1 at the start. */
  enum Mode {
    COMMAND,
    WATCH
  }

  private static final Option.Choice MODE =
      Option.among("mode", "Steer team 1 yourself, or watch", Mode.COMMAND);
  private static final Option.Range TEAMS =
      new Option.Range("teams", "How many teams fight", "2", 2, Battle.MOST_TEAMS);
  private static final Option.Range SIZE = new Option.Range("size", "Pieces in team 1", "4", 2, 10);
  private static final Option.Range RIVAL_SIZE =
      new Option.Range("rival-size", "Pieces in each other team", "4", 1, 9);
  private static final Option.Choice AI =
      Option.among("ai", "How team 1 plays while you watch", Strategy.SMART);
  private static final Option.Choice RIVAL_AI =
      Option.among("rival-ai", "How the other teams play", Strategy.SMART);
  private static final Option.Range MOVE_MILLIS =
      new Option.Range(
          "pace", "Milliseconds for each move", "1000", LemipcState.FASTEST, LemipcState.SLOWEST);
  private static final Option.Line LINEUP =
      new Option.Line("lineup", "Any teams instead, as in smart:3 classic:5 classic:2", "");

  @Override
  public Description description() {
    return new Description(
        "lemipc",
        "lem-ipc",
        "Two beside one is a kill, and a lottery picks who moves. Lead your team, or watch it fight to be the last one standing.",
        List.of(),
        List.of(MODE, TEAMS, SIZE, RIVAL_SIZE, AI, RIVAL_AI, MOVE_MILLIS, LINEUP),
        PACE,
        /* format= */ 2,
        /* rules= */ 1);
  }

  @Override
  public LemipcState start(Setup setup) {
    return new LemipcState(
        lineup(setup),
        setup.dice(),
        setup.number(MOVE_MILLIS).orElseThrow(),
        setup.choice(MODE, Mode.class) == Mode.COMMAND);
  }

  private static Lineup lineup(Setup setup) {
    Strategy rivals = setup.choice(RIVAL_AI, Strategy.class);
    if (!setup.text(LINEUP).isEmpty()) {
      return Lineup.parse(setup.text(LINEUP), rivals);
    }
    List<Lineup.Team> teams = new ArrayList<>();
    teams.add(new Lineup.Team(setup.choice(AI, Strategy.class), setup.number(SIZE).orElseThrow()));
    while (teams.size() < setup.number(TEAMS).orElseThrow()) {
      teams.add(new Lineup.Team(rivals, setup.number(RIVAL_SIZE).orElseThrow()));
    }
    return new Lineup(teams);
  }

  @Override
  public void step(LemipcState state, List<LemipcCommand> commands, Consumer<Event> events) {
    state.tick(events);
    commands.forEach(command -> state.obey(command, events));
  }

  @Override
  public Status status(LemipcState state) {
    if (!state.isOver()) {
      return Status.playing(state.score);
    }
    Status result =
        state.battle.winner() == LemipcState.HOME_TEAM
            ? Status.won(state.score, state.battle.verdict())
            : Status.lost(state.score, state.battle.verdict());
    return state.wasOnlyWatched() ? result.forFun() : result;
  }

  @Override
  public List<Action> actions() {
    return LemipcActions.ALL;
  }

  @Override
  public Optional<Observation> observe(LemipcState state, int seat) {
    Battle battle = state.battle;
    return Optional.of(
        new Observation()
            .with("side", battle.side())
            .with(
                "pieces",
                IntStream.range(0, battle.pieces())
                    .filter(battle::stands)
                    .mapToObj(piece -> observePiece(state, piece))
                    .toList())
            .with("inCommand", state.inCommand)
            .with(
                "steps",
                LemipcActions.STEPS.stream()
                    .filter(step ->
                        state.awaitsCommand()
                            && battle.canStep(state.turn, step.direction().orElseThrow()))
                    .map(Action::name)
                    .toList())
            .with("moves", battle.moves())
            .with("movesToDraw", battle.patience())
            .with("pace", state.pace));
  }

  private static Observation observePiece(LemipcState state, int piece) {
    Battle battle = state.battle;
    return new Observation()
        .with("team", battle.team(piece))
        .with("cell", battle.cell(piece))
        .with("hasTurn", piece == state.turn)
        .with("huntedBy", battle.huntersOf(piece));
  }

  /**
   * Format 1 had a truce that no run could call, and a timer that went on counting for the view.
   */
  @Override
  public void migrate(int format, Map<String, Object> state) {
    ((Map<?, ?>) requireNonNull(state.get("battle"))).remove("truce");
    state.put("tieBreaks", requireNonNull(state.remove("whims")));
    int sinceMove = ((Number) requireNonNull(state.get("sinceMove"))).intValue();
    state.put("sinceMove", Math.min(sinceMove, LemipcState.SLOWEST));
  }

  @Override
  public View<LemipcState, LemipcCommand> view() {
    return new LemipcView();
  }

  @Override
  public Optional<Autopilot<LemipcState>> autopilot() {
    return Optional.of(new LemipcAutopilot());
  }
}
