package cabinet.games.calcula.tutor;

import cabinet.api.Dice;
import cabinet.api.Event;
import cabinet.games.calcula.maths.Band;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Problem;
import cabinet.games.calcula.maths.Question;
import cabinet.games.calcula.maths.Skill;
import cabinet.learning.model.Answer;
import cabinet.learning.model.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses each question, marks its answer, and brings a missed one back a little later. */
public final class Tutor {
  /** How many of the latest questions are not asked again, where there are others. */
  public static final int MEMORY = 30;

  private static final int DRAWS = 40;
  private static final int QUESTIONS_PER_REVIEW = 4;

  /** A prime above the size of any deck, so that stepping by it meets each card once a round. */
  private static final long STRIDE = 1_000_003;

  private record Retry(long turn, AskedQuestion asked) {}

  private final long seed;

  /** The {@link Question#id ids} of the latest questions, the latest last. */
  private final List<String> recent = new ArrayList<>();

  private final List<Retry> retries = new ArrayList<>();
  private Dice dice;
  private Syllabus syllabus;
  private Learner learner;
  private @Nullable AskedQuestion open;
  private long today;
  private long nextKey;
  private long turn;
  private long lastReview;

  public Tutor(long seed, Syllabus syllabus, int age) {
    this.seed = seed;
    this.syllabus = syllabus;
    dice = new Dice(~seed);
    learner = new Learner(age);
    nextKey = dice.nextLong();
  }

  /** Begins a sitting, whose questions take their keys from the given one upwards. */
  public void begin(long day, long firstKey) {
    today = day;
    nextKey = firstKey;
  }

  /** Meets a pupil who has no record. */
  public void meet(int age) {
    learner = new Learner(age);
  }

  /**
   * Takes the record's word for where the pupil stands. The dice follow the length of the record,
   * so a class of new pupils shares its questions, while a rewound game gets fresh ones.
   */
  public void consult(PupilHistory history) {
    learner = history.learner().copy();
    dice = new Dice(new Dice(~seed + learner.answered()).nextLong());
    history.latest().reversed().forEach(this::remember);
    if (open != null) {
      open.attempted |= history.spent();
      remember(open.question().id());
    }
  }

  /** Changes what is asked, from the next question on. */
  public void assign(Syllabus next) {
    if (!next.equals(syllabus)) {
      syllabus = next;
      retries.clear();
    }
  }

  public Learner learner() {
    return learner;
  }

  /** The question that waits for an answer. It waits through fleeing and quitting too. */
  public Optional<AskedQuestion> open() {
    return Optional.ofNullable(open);
  }

  /** Puts a question, unless one is waiting. */
  public AskedQuestion ask() {
    if (open == null) {
      turn++;
      boolean retry = !retries.isEmpty() && retries.getFirst().turn() <= turn;
      open = retry ? retries.removeFirst().asked() : choose();
      remember(open.question().id());
    }
    return open;
  }

  public void hint() {
    ask().hinted = true;
  }

  /** Marks an answer to the waiting question, and says whether it is right. */
  public boolean mark(long given, Consumer<Event> events) {
    AskedQuestion asked = ask();
    Problem problem = asked.problem();
    boolean right = given == problem.answer();
    open = null;
    if (!asked.attempted) {
      Mark mark =
          new Mark(today, asked.skill, asked.band, asked.purpose.name(), right, asked.hinted);
      learner.note(mark);
      events.accept(new Answer(asked.key, mark, problem.text(), problem.answer(), given).asEvent());
      asked.attempted = true;
      // It comes back only once, so that a sum which is far too hard cannot haunt a child.
      if (!right) {
        asked.hinted = false;
        retries.add(new Retry(turn + dice.between(3, 5), asked));
        retries.sort(Comparator.comparingLong(Retry::turn));
      }
    }
    return right;
  }

  private AskedQuestion choose() {
    List<Deck.Card> cards = syllabus.deck().cards();
    if (!cards.isEmpty() && (syllabus.skills().isEmpty() || turn % 2 == 1)) {
      // The place in the deck follows the record, so no rewind or new game deals a card early.
      long place = Math.floorMod(seed, cards.size()) + (long) learner.cardsAnswered();
      Deck.Card card = cards.get((int) (place * STRIDE % cards.size()));
      return new AskedQuestion(
          nextKey++, card.skill(), 0, QuestionPurpose.OWN, new Question.Written(card.problem()));
    }
    Optional<Skill> review =
        turn - lastReview < QUESTIONS_PER_REVIEW
            ? Optional.empty()
            : learner.review(today, syllabus.skills());
    if (review.isPresent()) {
      lastReview = turn;
      return make(review.get(), Band.THIRD, QuestionPurpose.REVIEW);
    }
    if (!syllabus.skills().isEmpty()) {
      Skill skill = Ladder.skill(dice.pick(syllabus.skills()));
      return make(skill, learner.bandOf(skill), QuestionPurpose.PINNED);
    }
    Learner.Rung rung = dice.pick(learner.rungs());
    return make(rung.skill(), rung.band(), QuestionPurpose.CLIMB);
  }

  /** A question that is not recent or, in a band that has none left, the least recent one found. */
  private AskedQuestion make(Skill skill, Band band, QuestionPurpose purpose) {
    Question best = new Question.Generated(skill.number(), band, dice.nextLong());
    int place = recent.indexOf(best.id());
    for (int draw = 1; draw < DRAWS && place >= 0; draw++) {
      Question other = new Question.Generated(skill.number(), band, dice.nextLong());
      int otherPlace = recent.indexOf(other.id());
      if (otherPlace < place) {
        best = other;
        place = otherPlace;
      }
    }
    return new AskedQuestion(nextKey++, skill.id(), band.number(), purpose, best);
  }

  private void remember(String id) {
    recent.remove(id);
    recent.add(id);
    if (recent.size() > MEMORY) {
      recent.removeFirst();
    }
  }
}
