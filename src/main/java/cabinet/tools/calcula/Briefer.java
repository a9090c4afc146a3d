package cabinet.tools.calcula;

import cabinet.api.Pupil;
import cabinet.games.calcula.Deed;
import cabinet.games.calcula.Quest;
import cabinet.games.calcula.tutor.Dossier;
import cabinet.games.calcula.tutor.Learner;
import cabinet.games.calcula.tutor.Tutor;
import cabinet.kernel.Register;
import cabinet.kernel.StoreFailure;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Fetches what Calcula cannot: today's date, and what the register knows of its pupil. */
public final class Briefer {
  private Briefer() {}

  public static Optional<Deed> brief(Quest quest, InstantSource clock, Register register) {
    long today = LocalDate.ofInstant(clock.instant(), ZoneId.systemDefault()).toEpochDay();
    long sitting = ThreadLocalRandom.current().nextLong(1, 1L << 62);
    return Optional.of(new Deed.Brief(today, sitting, lookUp(quest, register).orElse(null)));
  }

  private static Optional<Deed.Known> lookUp(Quest quest, Register register) {
    try {
      // A game that was rewound to its first prompt belongs to nobody yet, whatever key it holds.
      return register
          .find(quest.pupil().key())
          .filter(_ -> !quest.isEnrolling())
          .or(() -> register.find(quest.pupil().name()))
          .map(pupil -> new Deed.Known(pupil, dossier(quest, pupil, register)));
    } catch (StoreFailure failure) {
      // Play goes on from what the save knows, and its answers are stored when the disk is back.
      return Optional.empty();
    }
  }

  private static Dossier dossier(Quest quest, Pupil pupil, Register register) {
    return new Dossier(
        Learner.after(pupil.age(), register.marks(pupil)),
        register.latestQuestions(pupil, Tutor.MEMORY),
        quest.tutor().open().filter(asked -> register.hasAnswered(pupil, asked.key())).isPresent());
  }
}
