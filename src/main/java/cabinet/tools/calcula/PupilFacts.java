package cabinet.tools.calcula;

import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.tutor.Learner;
import cabinet.games.calcula.tutor.PupilHistory;
import cabinet.games.calcula.tutor.Tutor;
import cabinet.kernel.saving.StoreFailure;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Pupil;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** Fetches what Calcula cannot: today's date, and what is on record about its pupil. */
public final class PupilFacts {
  private PupilFacts() {}

  public static Optional<CalculaCommand> brief(
      CalculaState state, InstantSource clock, PupilStore pupils) {
    long today = LocalDate.ofInstant(clock.instant(), ZoneId.systemDefault()).toEpochDay();
    long sitting = ThreadLocalRandom.current().nextLong(1, 1L << 62);
    return Optional.of(
        new CalculaCommand.Brief(today, sitting, lookUp(state, pupils).orElse(null)));
  }

  private static Optional<CalculaCommand.Known> lookUp(CalculaState state, PupilStore pupils) {
    try {
      // A game that was rewound to its first prompt belongs to nobody yet, whatever key it holds.
      return pupils
          .find(state.pupil().key())
          .filter(_ -> !state.isEnrolling())
          .or(() -> pupils.find(state.pupil().name()))
          .map(pupil -> new CalculaCommand.Known(pupil, history(state, pupil, pupils)));
    } catch (StoreFailure failure) {
      // Play goes on from what the save knows, and its answers are stored when the disk is back.
      return Optional.empty();
    }
  }

  private static PupilHistory history(CalculaState state, Pupil pupil, PupilStore pupils) {
    // The waiting question may be one that is kept in words, whose id the rules cannot know.
    Stream<String> latest =
        Stream.concat(
            state.tutor().open().map(asked -> asked.problem().text()).stream(),
            pupils.latestQuestions(pupil, Tutor.MEMORY).stream());
    return new PupilHistory(
        Learner.after(pupil.age(), pupils.marks(pupil)),
        latest.flatMap(text -> QuestionIds.of(text).stream()).toList(),
        state.tutor().open().filter(asked -> pupils.hasAnswered(pupil, asked.key())).isPresent());
  }
}
