package cabinet.games.calcula;

import cabinet.api.Stored;
import cabinet.games.calcula.tutor.PupilHistory;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.learning.model.Pupil;
import org.jspecify.annotations.Nullable;

/** Calcula's commands. */
public sealed interface CalculaCommand {
  /** A line from the player. An arrow key stands for the line that walks one step. */
  @Stored("say")
  record Say(String line) implements CalculaCommand {}

  /**
   * The facts from outside.
   *
   * @param sitting a number that no other sitting has. It makes keys for questions and new pupils
   * @param known the player, if they are on record
   */
  @Stored("brief")
  record Brief(long today, long sitting, @Nullable Known known) implements CalculaCommand {}

  /** A teacher's new choice of questions. */
  @Stored("assign")
  record Assign(Syllabus syllabus) implements CalculaCommand {}

  /** A pupil as the records have them. */
  record Known(Pupil pupil, PupilHistory history) {}
}
