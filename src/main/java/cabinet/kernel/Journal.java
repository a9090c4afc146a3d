package cabinet.kernel;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run's place in the store. The scribe fills in what the store says about it. */
final class Journal {
  private final @Nullable Birth birth;
  private volatile @Nullable Claim claim;
  private volatile boolean superseded;

  /** The journal of a new run, which the store has yet to hear of. */
  Journal(Birth birth) {
    this.birth = birth;
  }

  Journal(Claim claim) {
    this.claim = claim;
    birth = null;
  }

  Optional<Claim> claim() {
    return Optional.ofNullable(claim);
  }

  boolean isSuperseded() {
    return superseded;
  }

  /** Writes the pages, and returns what to note down once the transaction is safely on disk. */
  Runnable write(Store.Writer writer, List<Progress> pages) {
    Claim held = claim().orElseGet(() -> writer.create(requireNonNull(birth)));
    boolean accepted = pages.stream().allMatch(page -> writer.append(held, page));
    return () -> {
      claim = held;
      superseded = !accepted;
    };
  }
}
