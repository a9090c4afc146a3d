package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.text.CalculaText;
import cabinet.games.calcula.text.Tone;
import cabinet.learning.model.Enrol;
import cabinet.learning.model.Pupil;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Finds out who is playing, and takes in what is on record about them. */
public record EnrolmentRules(CalculaState state, Consumer<Event> events) {
  private static final int LONGEST_NAME = 60;

  /**
   * Who plays a headless run that names nobody. It goes on record, so like a preset it is fixed.
   */
  private static final Pupil STAND_IN = new Pupil(0, "Hero", 9);

  /** The name with its spacing put right, or a refusal if it cannot be one. */
  public static String checkName(String typed) {
    return nameIn(typed).orElseThrow(() -> new Refusal(CalculaText.of("name.unfit", LONGEST_NAME)));
  }

  /** Opens a new game at the first thing that the options have left to ask. */
  static void open(CalculaState state, String name, OptionalInt age, boolean mayAsk) {
    Pupil unsaid = mayAsk ? state.pupil : STAND_IN;
    state.pupil =
        new Pupil(0, name.isEmpty() ? unsaid.name() : checkName(name), age.orElse(unsaid.age()));
    new EnrolmentRules(state, _ -> {}).proceed();
  }

  boolean giveName(String typed) {
    Optional<String> name = nameIn(typed);
    if (name.isPresent()) {
      state.pupil = new Pupil(state.pupil.key(), name.get(), state.pupil.age());
      proceed();
      events.accept(new Event.Enquire());
    }
    return name.isPresent();
  }

  boolean giveAge(TypedLine typed) {
    long age = typed.isNumber() ? Notation.read(typed.rest()).orElseThrow() : 0;
    if (age >= Calcula.YOUNGEST && age <= Calcula.OLDEST) {
      state.pupil = new Pupil(state.pupil.key(), state.pupil.name(), (int) age);
      proceed();
      events.accept(new Enrol(state.pupil).asEvent());
    } else if (typed.verb() == TypedLine.Verb.LEAVE) {
      state.pupil = new Pupil(state.pupil.key(), "", 0);
      proceed();
    } else {
      return false;
    }
    return true;
  }

  void brief(CalculaCommand.Brief brief) {
    state.tutor.begin(brief.today(), brief.sitting());
    CalculaCommand.Known known = brief.known();
    if (known != null) {
      state.pupil = known.pupil();
    } else if (state.pupil.key() == 0 || state.isEnrolling()) {
      state.pupil = new Pupil(brief.sitting(), state.pupil.name(), state.pupil.age());
    }
    state.clearReply();
    if (state.setOut) {
      welcomeBack();
    } else {
      proceed();
    }
    if (known != null) {
      state.tutor.consult(known.history());
    }
    if (!state.isEnrolling()) {
      events.accept(new Enrol(state.pupil).asEvent());
    }
  }

  private void proceed() {
    if (state.pupil.name().isEmpty()) {
      state.scene = Scene.NAME;
      state.say(Tone.STORY, "name.greeting");
    } else if (state.pupil.age() == 0) {
      state.scene = Scene.AGE;
      state.say(Tone.STORY, "age.greeting", state.pupil.name());
    } else {
      state.tutor.meet(state.pupil.age());
      state.begin();
    }
  }

  private void welcomeBack() {
    state.say(Tone.GOOD, "talk.back", state.pupil.name());
    switch (state.scene) {
      case MAP -> state.sayGoal();
      case ENDING -> state.say(Tone.STORY, "story.ending", state.pupil.name());
      case RESET -> state.say(Tone.BAD, "reset.warning");
      default -> {}
    }
  }

  private static Optional<String> nameIn(String typed) {
    return Optional.of(TypedLine.tidy(typed))
        .filter(name -> !name.isEmpty() && name.length() <= LONGEST_NAME)
        .filter(name -> name.codePoints().allMatch(Text::isPrintable));
  }
}
