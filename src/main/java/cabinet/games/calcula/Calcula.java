package cabinet.games.calcula;

import cabinet.api.Action;
import cabinet.api.Autopilot;
import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Option;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.games.calcula.view.CalculaActions;
import cabinet.games.calcula.view.CalculaView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A role-playing game in which sums are the weapons. */
public final class Calcula implements Game<CalculaState, CalculaCommand> {
  public static final int YOUNGEST = 4;
  public static final int OLDEST = 99;

  public static final Option.Line PUPIL =
      new Option.Line("pupil", "Who is playing; asked if empty", "");
  public static final Option.Range AGE =
      new Option.Range("age", "A new pupil's age; asked if empty", "", YOUNGEST, OLDEST);
  public static final Option.Line SKILLS =
      new Option.Line("skills", "Ask only these skills, such as 1,4,7-9", "");
  public static final Option.File QUESTIONS =
      new Option.File("questions", "Your own questions, from a spreadsheet");

  @Override
  public Description description() {
    return new Description(
        "calcula",
        "Calcula",
        "The Great Muddle has scrambled the kingdom. Put it right, one sum at a time. For ages 6 to 15.",
        List.of(
            new Control("a number", "answer, or buy"),
            new Control("s 3", "walk three steps down; also w, a and d"),
            new Control("hint, ?", "get a hint in a fight"),
            new Control("run, exit", "leave a fight, the shop or your bag"),
            new Control("i, use 1", "open your bag; use something in it"),
            new Control("help", "list all that you can type here")),
        List.of(PUPIL, AGE, SKILLS, QUESTIONS),
        Pace.TURN_BASED,
        /* format= */ 2,
        /* rules= */ 2);
  }

  @Override
  public boolean takesText() {
    return true;
  }

  @Override
  public List<Action> actions() {
    return CalculaActions.ALL;
  }

  @Override
  public CalculaState start(Setup setup) {
    CalculaState state =
        new CalculaState(setup.seed(), Syllabus.of(setup.text(SKILLS), setup.files()));
    EnrolmentRules.open(state, setup.text(PUPIL), setup.number(AGE), setup.titleScreen());
    return state;
  }

  @Override
  public void step(CalculaState state, List<CalculaCommand> commands, Consumer<Event> events) {
    for (CalculaCommand command : commands) {
      switch (command) {
        case CalculaCommand.Say(String line) -> new LineDispatcher(state, events).take(line);
        case CalculaCommand.Brief brief -> new EnrolmentRules(state, events).brief(brief);
        case CalculaCommand.Assign(Syllabus syllabus) -> state.tutor.assign(syllabus);
      }
    }
  }

  @Override
  public Status status(CalculaState state) {
    long score = state.hero.experience + (long) state.hero.rightAnswers;
    return state.finished ? Status.won(score, state.farewell().text()) : Status.playing(score);
  }

  @Override
  public View<CalculaState, CalculaCommand> view() {
    return new CalculaView();
  }

  @Override
  public Optional<Autopilot<CalculaState>> autopilot() {
    return Optional.of(new CalculaAutopilot());
  }

  @Override
  public void migrate(int format, Map<String, Object> state) {
    CalculaMigration.stateFromFormat1(state);
  }

  @Override
  public Object migrateCommand(int format, Object command) {
    CalculaMigration.commandFromFormat1(command);
    return command;
  }
}
