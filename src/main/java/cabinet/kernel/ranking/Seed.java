package cabinet.kernel.ranking;

import cabinet.api.Dice;
import cabinet.engine.recording.Ranking;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Where a run's dice come from, which also decides whether and where it is ranked. */
public record Seed(long value, Ranking ranking, Optional<LocalDate> day) {
  public static Seed random() {
    return new Seed(
        ThreadLocalRandom.current().nextLong() >>> 11, Ranking.RANKED, Optional.empty());
  }

  /** A seed that the player chose, and so could have practised. */
  public static Seed chosen(long value) {
    return new Seed(value, Ranking.SEEDED, Optional.empty());
  }

  public static Seed chosenOrRandom(@Nullable Long value) {
    return value == null ? random() : chosen(value);
  }

  /** The seed that everybody gets on the given day. */
  public static Seed daily(LocalDate day) {
    return new Seed(new Dice(day.toEpochDay()).nextLong() >>> 11, Ranking.RANKED, Optional.of(day));
  }
}
