package cabinet.games.calcula.tutor;

/** Why a question is asked, which decides what its answer moves. Its name is stored in records. */
public enum QuestionPurpose {
  /** From the rung that the pupil stands on. */
  CLIMB,
  /** From a skill that a teacher has pinned. It moves that skill's band, and no strand. */
  PINNED,
  /** From a cleared skill whose review is due. */
  REVIEW,
  /** From a teacher's own file. It moves nothing. */
  OWN
}
