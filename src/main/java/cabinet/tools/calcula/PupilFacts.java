package cabinet.tools.calcula;

import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.tutor.Dossier;
import cabinet.games.calcula.tutor.Learner;
import cabinet.games.calcula.tutor.Tutor;
import cabinet.kernel.saving.StoreFailure;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Pupil;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Fetches what Calcula cannot: today's date, and what the register knows of its pupil. */
public final class PupilFacts {
  private PupilFacts() {}

  public static Optional<CalculaCommand> brief(
      CalculaState quest, InstantSource clock, PupilStore register) {
    long today = LocalDate.ofInstant(clock.instant(), ZoneId.systemDefault()).toEpochDay();
    long sitting = ThreadLocalRandom.current().nextLong(1, 1L << 62);
    return Optional.of(
        new CalculaCommand.Brief(today, sitting, lookUp(quest, register).orElse(null)));
  }

  private static Optional<CalculaCommand.Known> lookUp(CalculaState quest, PupilStore register) {
    try {
      // A game that was rewound to its first prompt belongs to nobody yet, whatever key it holds.
      return register
          .find(quest.pupil().key())
          .filter(_ -> !quest.isEnrolling())
          .or(() -> register.find(quest.pupil().name()))
          .map(pupil -> new CalculaCommand.Known(pupil, dossier(quest, pupil, register)));
    } catch (StoreFailure failure) {
      // Play goes on from what the save knows, and its answers are stored when the disk is back.
      return Optional.empty();
    }
  }

  private static Dossier dossier(CalculaState quest, Pupil pupil, PupilStore register) {
    return new Dossier(
        Learner.after(pupil.age(), register.marks(pupil)),
        register.latestQuestions(pupil, Tutor.MEMORY),
        quest.tutor().open().filter(asked -> register.hasAnswered(pupil, asked.key())).isPresent());
  }
}
