package cabinet.kernel;

import cabinet.api.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One run's way into the store: its claim, and the progress that has yet to be written. It also
 * keeps the play since the last snapshot, so that a run which its database no longer has can be
 * saved as a new one. The scribe's lock guards all but the claim.
 */
final class Journal {
  private final Birth birth;
  private final Map<String, byte[]> parts;
  private final List<Progress> unwritten = new ArrayList<>();
  private final List<Progress> sinceSnapshot = new ArrayList<>();
  private Optional<Event.Lesson> enrolment = Optional.empty();
  private long storedTicks;
  private long weight;
  private boolean hasGap;
  private volatile Optional<Claim> claim = Optional.empty();
  private volatile boolean superseded;

  /** The journal of a new run, which the store has yet to hear of. */
  Journal(Birth birth) {
    this.birth = birth;
    parts = new HashMap<>(birth.past().parts());
  }

  /** The journal of a stored run, which would be born like this if it had to be saved anew. */
  Journal(Birth birth, Claim claim, long storedTicks) {
    this(birth);
    this.claim = Optional.of(claim);
    this.storedTicks = storedTicks;
  }

  long player() {
    return birth.player();
  }

  Optional<Claim> claim() {
    return claim;
  }

  boolean isSuperseded() {
    return superseded;
  }

  int countUnwritten() {
    return unwritten.size();
  }

  /** Roughly how much memory the unwritten progress takes. */
  long weight() {
    return weight;
  }

  void add(Progress progress) {
    unwritten.add(progress);
    weight += progress.weight();
    parts.putAll(progress.parts());
    if (progress.snapshot().isPresent()) {
      sinceSnapshot.clear();
    }
    sinceSnapshot.add(progress);
    enrolment =
        progress.lessons().stream()
            .filter(Event.Enrol.class::isInstance)
            .reduce((_, later) -> later)
            .or(() -> enrolment);
  }

  /** Forgets the unwritten play from before the last snapshot, but none of its answers. */
  void shorten() {
    if (unwritten.size() > sinceSnapshot.size()) {
      List<Progress> kept = recovery(unwritten, sinceSnapshot, enrolment);
      unwritten.clear();
      unwritten.addAll(kept);
      weight = kept.stream().mapToLong(Progress::weight).sum();
      hasGap = true;
    }
  }

  /** What is waiting now, to be written while more is added. */
  Batch batch() {
    return new Batch();
  }

  private static List<Progress> recovery(
      List<Progress> pages, List<Progress> tail, Optional<Event.Lesson> enrolment) {
    List<Event.Lesson> lessons =
        Stream.concat(enrolment.stream(), pages.stream().flatMap(page -> page.lessons().stream()))
            .distinct()
            .toList();
    return IntStream.range(0, tail.size())
        .mapToObj(i -> tail.get(i).recovered(i == 0 ? lessons : List.of()))
        .toList();
  }

  /** One attempt at writing. */
  final class Batch {
    private final List<Progress> pages = List.copyOf(unwritten);
    private final List<Progress> tail = List.copyOf(sinceSnapshot);
    private final Map<String, byte[]> allParts = Map.copyOf(parts);
    private final Optional<Event.Lesson> pupil = enrolment;
    private Optional<Claim> held = Optional.empty();
    private boolean accepted;

    Journal journal() {
      return Journal.this;
    }

    /** May be called again, if its transaction is. */
    void write(Store.Writer writer) {
      Optional<Claim> renewed = claim.flatMap(earlier -> writer.renew(earlier, storedTicks));
      boolean anew = !superseded && (hasGap || renewed.isPresent() != claim.isPresent());
      if (anew) {
        renewed.ifPresent(writer::release);
        Tape start = new Tape(birth.past().setup());
        start.addParts(allParts);
        held =
            writer.create(
                new Birth(birth.player(), birth.game(), birth.table(), start, birth.foresees()));
        held.ifPresent(made ->
            writer.tell(
                birth.player(),
                "A game in play could not be added to its save, so it was kept as game "
                    + made.pid()
                    + ", without its earlier replay."));
      } else {
        held = claim.isPresent() || superseded ? renewed : writer.create(birth);
      }
      accepted =
          !superseded
              && held.filter(valid ->
                      (anew ? recovery(pages, tail, pupil) : pages)
                          .stream().allMatch(page -> writer.append(valid, page)))
                  .isPresent();
    }

    /** Notes that the transaction is safely on disk. */
    void commit() {
      claim = held.or(() -> claim);
      superseded = !accepted;
      hasGap = false;
      storedTicks = pages.getLast().tally().ticks();
      unwritten.subList(0, pages.size()).clear();
      weight -= pages.stream().mapToLong(Progress::weight).sum();
    }
  }
}
