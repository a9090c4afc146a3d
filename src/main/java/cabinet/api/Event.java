package cabinet.api;

import cabinet.learning.model.Mark;
import cabinet.learning.model.Pupil;

/** Something that the rules tell the world outside during a step. */
public sealed interface Event permits Sound, Event.Leave, Event.Enquire, Event.Lesson {
  /** The player wants to leave. The console suspends the game, as Esc does. */
  record Leave() implements Event {}

  /** The game wants its outside facts again, as it gets them at the start of each sitting. */
  record Enquire() implements Event {}

  /** News for a pupil's record. It is stored with the step that made it, and only in live play. */
  sealed interface Lesson extends Event {}

  /** This run's answers are this pupil's from now on. An unknown pupil joins the register. */
  record Enrol(Pupil pupil) implements Lesson {}

  /**
   * The enrolled pupil has answered a question.
   *
   * @param key names this asking of the question. Only the first answer under a key is kept
   */
  record Answer(long key, Mark mark, String question, long expected, long given)
      implements Lesson {}
}
