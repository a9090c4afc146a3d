package cabinet.games.calcula;

import cabinet.api.Event;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.calcula.Line.Tone;
import cabinet.games.calcula.maths.Notation;
import cabinet.learning.model.Enrol;
import cabinet.learning.model.Pupil;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Finds out who is playing, and takes in what the register knows of them. */
public record Enrolment(CalculaState quest, Consumer<Event> events) {
  private static final int LONGEST_NAME = 60;

  /** Who plays a headless run that names nobody. */
  private static final Pupil STAND_IN = new Pupil(0, "Hero", 9);

  /** The name with its spacing put right, or a refusal if it cannot be one. */
  public static String checkName(String typed) {
    return nameIn(typed).orElseThrow(() -> new Refusal(Words.of("name.unfit", LONGEST_NAME)));
  }

  /** Opens a new game at the first thing that the options have left to ask. */
  static void open(CalculaState quest, String name, OptionalInt age, boolean mayAsk) {
    Pupil unsaid = mayAsk ? quest.pupil : STAND_IN;
    quest.pupil =
        new Pupil(0, name.isEmpty() ? unsaid.name() : checkName(name), age.orElse(unsaid.age()));
    new Enrolment(quest, _ -> {}).proceed();
  }

  boolean giveName(String typed) {
    Optional<String> name = nameIn(typed);
    if (name.isPresent()) {
      quest.pupil = new Pupil(quest.pupil.key(), name.get(), quest.pupil.age());
      proceed();
      events.accept(new Event.Enquire());
    }
    return name.isPresent();
  }

  boolean giveAge(Phrase phrase) {
    long age = phrase.isNumber() ? Notation.read(phrase.rest()).orElseThrow() : 0;
    if (age >= Calcula.YOUNGEST && age <= Calcula.OLDEST) {
      quest.pupil = new Pupil(quest.pupil.key(), quest.pupil.name(), (int) age);
      proceed();
      events.accept(new Enrol(quest.pupil).asEvent());
    } else if (phrase.verb() == Phrase.Verb.LEAVE) {
      quest.pupil = new Pupil(quest.pupil.key(), "", 0);
      proceed();
    } else {
      return false;
    }
    return true;
  }

  void brief(CalculaCommand.Brief brief) {
    quest.tutor.begin(brief.today(), brief.sitting());
    CalculaCommand.Known known = brief.known();
    if (known != null) {
      quest.pupil = known.pupil();
    } else if (quest.pupil.key() == 0 || quest.isEnrolling()) {
      quest.pupil = new Pupil(brief.sitting(), quest.pupil.name(), quest.pupil.age());
    }
    quest.clearStage();
    if (quest.setOut) {
      welcomeBack();
    } else {
      proceed();
    }
    if (known != null) {
      quest.tutor.consult(known.dossier());
    }
    if (!quest.isEnrolling()) {
      events.accept(new Enrol(quest.pupil).asEvent());
    }
  }

  private void proceed() {
    if (quest.pupil.name().isEmpty()) {
      quest.scene = Scene.NAME;
      quest.say(Tone.STORY, "name.greeting");
    } else if (quest.pupil.age() == 0) {
      quest.scene = Scene.AGE;
      quest.say(Tone.STORY, "age.greeting", quest.pupil.name());
    } else {
      quest.tutor.meet(quest.pupil.age());
      quest.begin();
    }
  }

  private void welcomeBack() {
    quest.say(Tone.GOOD, "talk.back", quest.pupil.name());
    switch (quest.scene) {
      case MAP -> quest.sayGoal();
      case ENDING -> quest.say(Tone.STORY, "story.ending", quest.pupil.name());
      case RESET -> quest.say(Tone.BAD, "reset.warning");
      default -> {}
    }
  }

  private static Optional<String> nameIn(String typed) {
    return Optional.of(Phrase.tidy(typed))
        .filter(name -> !name.isEmpty() && name.length() <= LONGEST_NAME)
        .filter(name -> name.codePoints().allMatch(Text::isPrintable));
  }
}
