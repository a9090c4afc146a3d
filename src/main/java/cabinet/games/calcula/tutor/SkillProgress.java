package cabinet.games.calcula.tutor;

import cabinet.games.calcula.maths.Band;
import java.util.List;

/** A pupil's hold on one skill: the band reached and, once all are cleared, its review box. */
final class SkillProgress {
  private static final List<Integer> DAYS_BY_BOX = List.of(1, 3, 7, 14, 30);

  /** The bands as a staircase of their own, which a pinned skill is asked from. */
  AdaptiveStaircase bands = new AdaptiveStaircase(0);

  private boolean cleared;
  private boolean mastered;
  private int box;
  private long due;

  SkillProgress copy() {
    SkillProgress copy = new SkillProgress();
    copy.bands = bands.copy();
    copy.cleared = cleared;
    copy.mastered = mastered;
    copy.box = box;
    copy.due = due;
    return copy;
  }

  Band band() {
    return Band.of(bands.rung + 1);
  }

  boolean isDue(long today) {
    return cleared && due <= today;
  }

  long due() {
    return due;
  }

  void clear(long day) {
    if (!cleared) {
      cleared = true;
      due = day + DAYS_BY_BOX.getFirst();
    }
  }

  void review(long day, boolean right) {
    mastered = right;
    box = right ? Math.min(box + 1, DAYS_BY_BOX.size() - 1) : 0;
    due = day + DAYS_BY_BOX.get(box);
  }

  Mastery level() {
    if (cleared) {
      return mastered ? Mastery.MASTERED : Mastery.CLEARED;
    }
    return switch (band()) {
      case FIRST -> Mastery.BAND_1;
      case SECOND -> Mastery.BAND_2;
      case THIRD -> Mastery.BAND_3;
    };
  }
}
