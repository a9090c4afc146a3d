package cabinet.kernel.saving;

import cabinet.api.Event;
import cabinet.engine.recording.MemoryRecording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One run's way into the store: its lease, and the progress that has yet to be written. It also
 * keeps the play since the last snapshot, so that a run which its database no longer has can be
 * saved as a new one. The save queue's lock guards all but the lease.
 */
public final class PendingSave {
  private final NewRun newRun;
  private final Map<String, byte[]> parts;
  private final List<Progress> unwritten = new ArrayList<>();
  private final List<Progress> sinceSnapshot = new ArrayList<>();
  private Optional<Event.Keep> aboutRun = Optional.empty();
  private volatile long storedTicks;
  private long weight;
  private boolean hasGap;
  private volatile Optional<Lease> lease = Optional.empty();
  private volatile boolean superseded;

  /** The pending save of a new run, which the store has yet to hear of. */
  public PendingSave(NewRun newRun) {
    this.newRun = newRun;
    parts = new HashMap<>(newRun.past().parts());
  }

  /** The pending save of a stored run, which would be born like this if it had to be saved anew. */
  public PendingSave(NewRun newRun, Lease lease, long storedTicks) {
    this(newRun);
    this.lease = Optional.of(lease);
    this.storedTicks = storedTicks;
  }

  public long player() {
    return newRun.player();
  }

  public Optional<Lease> lease() {
    return lease;
  }

  public boolean isSuperseded() {
    return superseded;
  }

  /** How many of the run's ticks are on disk. */
  public long storedTicks() {
    return storedTicks;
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
    aboutRun =
        progress.records().stream()
            .filter(Event.Keep::describesRun)
            .reduce((_, later) -> later)
            .or(() -> aboutRun);
  }

  /** Forgets the unwritten play from before the last snapshot, but none of its records. */
  void shorten() {
    if (unwritten.size() > sinceSnapshot.size()) {
      List<Progress> kept = recovery(unwritten, sinceSnapshot, aboutRun);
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
      List<Progress> pages, List<Progress> tail, Optional<Event.Keep> aboutRun) {
    List<Event.Keep> records =
        Stream.concat(aboutRun.stream(), pages.stream().flatMap(page -> page.records().stream()))
            .distinct()
            .toList();
    return IntStream.range(0, tail.size())
        .mapToObj(i -> tail.get(i).recovered(i == 0 ? records : List.of()))
        .toList();
  }

  /** One attempt at writing. */
  final class Batch {
    private final List<Progress> pages = List.copyOf(unwritten);
    private final List<Progress> tail = List.copyOf(sinceSnapshot);
    private final Map<String, byte[]> allParts = Map.copyOf(parts);
    private final Optional<Event.Keep> about = aboutRun;
    private Optional<Lease> held = Optional.empty();
    private boolean accepted;

    PendingSave pending() {
      return PendingSave.this;
    }

    /** May be called again, if its transaction is. */
    void write(RunStore.Writer writer) {
      Optional<Lease> renewed = lease.flatMap(earlier -> writer.renew(earlier, storedTicks));
      boolean anew = !superseded && (hasGap || renewed.isPresent() != lease.isPresent());
      if (anew) {
        renewed.ifPresent(writer::release);
        MemoryRecording start = new MemoryRecording(newRun.past().setup());
        start.addParts(allParts);
        held =
            writer.create(
                new NewRun(
                    newRun.player(), newRun.game(), newRun.table(), start, newRun.foresees()));
        held.ifPresent(made ->
            writer.tell(
                newRun.player(),
                "A game in play could not be added to its save, so it was kept as game "
                    + made.pid()
                    + ", without its earlier replay."));
      } else {
        held = lease.isPresent() || superseded ? renewed : writer.create(newRun);
      }
      accepted =
          !superseded
              && held.filter(valid ->
                      (anew ? recovery(pages, tail, about) : pages)
                          .stream().allMatch(page -> writer.append(valid, page)))
                  .isPresent();
    }

    /** Notes that the transaction is safely on disk. */
    void commit() {
      lease = held.or(() -> lease);
      superseded = !accepted;
      hasGap = false;
      storedTicks = pages.getLast().tally().ticks();
      unwritten.subList(0, pages.size()).clear();
      weight -= pages.stream().mapToLong(Progress::weight).sum();
    }
  }
}
