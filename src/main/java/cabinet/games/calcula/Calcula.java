package cabinet.games.calcula;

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
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Calcula's cartridge label: what the game is called, and where its parts are. */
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
            new Control("Arrows", "walk"),
            new Control("Enter", "meet what is beside you"),
            new Control("a number", "answer, or buy"),
            new Control("s 3", "walk three steps down; also w, a and d"),
            new Control("hint, ?", "get a hint in a fight"),
            new Control("run, exit", "leave a fight, the shop or your bag"),
            new Control("i, use 1", "open your bag; use something in it"),
            new Control("help", "list all that you can type here")),
        List.of(PUPIL, AGE, SKILLS, QUESTIONS),
        Pace.TURN_BASED,
        /* format= */ 1,
        /* rules= */ 1);
  }

  @Override
  public CalculaState start(Setup setup) {
    CalculaState quest =
        new CalculaState(setup.seed(), Syllabus.of(setup.text(SKILLS), setup.files()));
    Enrolment.open(quest, setup.text(PUPIL), setup.number(AGE), setup.titleScreen());
    return quest;
  }

  @Override
  public void step(CalculaState quest, List<CalculaCommand> deeds, Consumer<Event> events) {
    for (CalculaCommand deed : deeds) {
      switch (deed) {
        case CalculaCommand.Say(String line) -> new Turn(quest, events).take(line);
        case CalculaCommand.Brief brief -> new Enrolment(quest, events).brief(brief);
        case CalculaCommand.Assign(Syllabus syllabus) -> quest.tutor.assign(syllabus);
      }
    }
  }

  @Override
  public Status status(CalculaState quest) {
    long score = quest.hero.experience + (long) quest.hero.rightAnswers;
    return quest.finished ? Status.won(score, quest.farewell()) : Status.playing(score);
  }

  @Override
  public View<CalculaState, CalculaCommand> view() {
    return new CalculaView();
  }

  @Override
  public Optional<Autopilot<CalculaState>> autopilot() {
    return Optional.of(new CalculaAutopilot());
  }
}
