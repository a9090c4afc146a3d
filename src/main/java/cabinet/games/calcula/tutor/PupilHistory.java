package cabinet.games.calcula.tutor;

import java.util.List;

/**
 * What is on record about a pupil as a sitting begins.
 *
 * @param latest the ids of the questions met last, the latest first
 * @param spent whether the game's waiting question has had its answer, as it has after a rewind
 */
public record PupilHistory(Learner learner, List<String> latest, boolean spent) {}
