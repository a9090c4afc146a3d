package cabinet.learning;

import cabinet.kernel.saving.StoreFailure;
import cabinet.learning.model.Mark;
import cabinet.learning.model.Pupil;
import java.util.List;
import java.util.Optional;

/**
 * One player's pupils and their answers. These belong to no run, so they outlive killing and
 * pruning. Names match in any letter case. Any call may throw {@link StoreFailure}.
 */
public interface PupilStore {
  /** A question, its right answer, and how often it was missed. */
  record Miss(String skill, String question, long expected, int times) {}

  /** Every pupil, by name. */
  List<Pupil> pupils();

  Optional<Pupil> find(long key);

  Optional<Pupil> find(String name);

  /** The marks of a pupil's answers, the earliest first. */
  List<Mark> marks(Pupil pupil);

  /** What a pupil has missed: the most often missed first, and then the latest. */
  List<Miss> misses(Pupil pupil);

  /** The last so many questions that a pupil has answered, the latest first. */
  List<String> latestQuestions(Pupil pupil, int count);

  boolean hasAnswered(Pupil pupil, long questionKey);

  /** The pids of a pupil's unfinished runs, the latest played first. */
  List<Long> pausedRuns(Pupil pupil);

  /** The pids of all of a pupil's runs. */
  List<Long> runs(Pupil pupil);

  /** Gives a pupil another name, unless somebody else has it. Says whether it did. */
  boolean rename(Pupil pupil, String name);

  /** Erases a pupil, their answers, and their runs, which hold their name and record too. */
  void delete(Pupil pupil);
}
