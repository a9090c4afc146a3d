package cabinet.games.calcula.tutor;

import java.util.List;

/**
 * What the register knows of a pupil as a sitting begins.
 *
 * @param latest the questions answered last, the latest first
 * @param spent whether the game's waiting question has had its answer, as it has after a rewind
 */
public record Dossier(Learner learner, List<String> latest, boolean spent) {}
