package cabinet.games.calcula.tutor;

import static java.util.Objects.requireNonNull;

import cabinet.games.calcula.maths.Band;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Skill;
import cabinet.games.calcula.maths.Strand;
import cabinet.learning.model.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Where a pupil stands. It follows from their age and their marks alone, so the game and a
 * teacher's report always agree, and no save holds the only copy.
 */
public final class Learner {
  private static final int BANDS = 3;

  /** One band of one skill. */
  record Rung(Skill skill, Band band) {}

  private static final Map<Strand, List<Skill>> SKILLS_BY_STRAND = new TreeMap<>();

  static {
    Ladder.SKILLS.forEach(skill ->
        SKILLS_BY_STRAND.computeIfAbsent(skill.strand(), _ -> new ArrayList<>()).add(skill));
  }

  private final int age;
  private final SortedMap<Strand, AdaptiveStaircase> staircases = new TreeMap<>();
  private final SortedMap<Integer, SkillProgress> progress = new TreeMap<>();
  private int answered;
  private int cardsAnswered;

  /** A pupil who has answered nothing. Starting a year low costs less than starting too high. */
  public Learner(int age) {
    this.age = age;
    SKILLS_BY_STRAND.forEach((strand, skills) -> {
      int start = 0;
      for (int i = 1; i < skills.size(); i++) {
        int taughtAt = skills.get(i).age();
        start = taughtAt < age && taughtAt > skills.get(start).age() ? i : start;
      }
      staircases.put(strand, new AdaptiveStaircase(start * BANDS));
    });
  }

  public static Learner after(int age, List<Mark> marks) {
    Learner learner = new Learner(age);
    marks.forEach(learner::note);
    return learner;
  }

  /** A learner at the same place that shares nothing with this one. */
  Learner copy() {
    Learner copy = new Learner(age);
    staircases.forEach((strand, staircase) -> copy.staircases.put(strand, staircase.copy()));
    progress.forEach((skill, skillProgress) -> copy.progress.put(skill, skillProgress.copy()));
    copy.answered = answered;
    copy.cardsAnswered = cardsAnswered;
    return copy;
  }

  public int answered() {
    return answered;
  }

  int cardsAnswered() {
    return cardsAnswered;
  }

  public Mastery level(Skill skill) {
    SkillProgress skillProgress = progress.get(skill.number());
    return skillProgress == null ? Mastery.NOT_STARTED : skillProgress.level();
  }

  /** How many skills have been cleared. */
  public long cleared() {
    return progress.values().stream()
        .filter(skillProgress -> skillProgress.level().isCleared())
        .count();
  }

  /** Takes in a first attempt. A hinted one moves nothing. */
  public void note(Mark mark) {
    answered++;
    QuestionPurpose purpose = QuestionPurpose.valueOf(mark.purpose());
    if (purpose == QuestionPurpose.OWN) {
      cardsAnswered++;
      return;
    }
    Skill skill = Ladder.skill(Integer.parseInt(mark.skill()));
    SkillProgress skillProgress =
        progress.computeIfAbsent(skill.number(), _ -> new SkillProgress());
    if (mark.hinted()) {
      return;
    }
    if (purpose == QuestionPurpose.REVIEW) {
      // Two games that are open at once may both ask a review, which must count only once.
      if (skillProgress.isDue(mark.day())) {
        skillProgress.review(mark.day(), mark.right());
      }
      return;
    }
    boolean climbed;
    if (purpose == QuestionPurpose.PINNED) {
      climbed = skillProgress.bands.take(mark.band() - 1, mark.right());
      skillProgress.bands.rung = Math.min(skillProgress.bands.rung, BANDS - 1);
    } else {
      AdaptiveStaircase staircase = staircaseOf(skill.strand());
      int foot = skillsOf(skill.strand()).indexOf(skill) * BANDS;
      climbed = staircase.take(foot + mark.band() - 1, mark.right());
      skillProgress.bands.rung = Math.clamp(staircase.rung - foot, 0, BANDS - 1);
    }
    if (climbed && mark.band() == BANDS) {
      skillProgress.clear(mark.day());
    }
  }

  /**
   * The rungs to ask from: one in each strand that the pupil is ready for and has not finished.
   * Strands have gaps of years in them, so one waits while it is over a year ahead of the second
   * lowest. The lowest would let one weak strand crowd out all the others.
   */
  List<Rung> rungs() {
    List<Strand> ready = SKILLS_BY_STRAND.keySet().stream().filter(this::isReadyFor).toList();
    List<Strand> open = ready.stream().filter(strand -> !isFinished(strand)).toList();
    List<Rung> rungs = (open.isEmpty() ? ready : open).stream().map(this::rungOf).toList();
    int level =
        rungs.stream().mapToInt(rung -> rung.skill().age()).sorted().limit(2).max().orElseThrow();
    return rungs.stream().filter(rung -> rung.skill().age() <= level + 1).toList();
  }

  Band bandOf(Skill skill) {
    SkillProgress skillProgress = progress.get(skill.number());
    return skillProgress == null ? Band.FIRST : skillProgress.band();
  }

  /** The skill whose review is longest overdue, among the pinned ones if there are any. */
  Optional<Skill> review(long today, List<Integer> pinned) {
    return progress.entrySet().stream()
        .filter(entry -> pinned.isEmpty() || pinned.contains(entry.getKey()))
        .filter(entry -> entry.getValue().isDue(today))
        .min(Comparator.comparingLong(entry -> entry.getValue().due()))
        .map(entry -> Ladder.skill(entry.getKey()));
  }

  /**
   * A strand opens at the age of its first skill, or when another has come that far. After a miss
   * on its lowest rung it has nothing easier to offer, and waits until another has come further.
   */
  private boolean isReadyFor(Strand strand) {
    int opensAt = skillsOf(strand).getFirst().age();
    boolean floored = staircaseOf(strand).floored;
    if (strand == Strand.NUMBER || (opensAt <= age && !floored)) {
      return true;
    }
    return SKILLS_BY_STRAND.keySet().stream()
        .filter(other -> skillsOf(other).getFirst().age() < opensAt)
        .anyMatch(other -> reachedIn(other) >= opensAt + (floored ? 1 : 0));
  }

  /** The age of the skill below the present rung, so that a leap in a strand counts once made. */
  private int reachedIn(Strand strand) {
    return skillsOf(strand).get(Math.max(0, staircaseOf(strand).rung - 1) / BANDS).age();
  }

  private boolean isFinished(Strand strand) {
    return staircaseOf(strand).rung >= skillsOf(strand).size() * BANDS;
  }

  private Rung rungOf(Strand strand) {
    List<Skill> skills = skillsOf(strand);
    int rung = Math.min(staircaseOf(strand).rung, skills.size() * BANDS - 1);
    return new Rung(skills.get(rung / BANDS), Band.of(rung % BANDS + 1));
  }

  private AdaptiveStaircase staircaseOf(Strand strand) {
    return requireNonNull(staircases.get(strand));
  }

  private static List<Skill> skillsOf(Strand strand) {
    return requireNonNull(SKILLS_BY_STRAND.get(strand));
  }
}
