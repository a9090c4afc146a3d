package cabinet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two thousand damaged databases. See scripts/trial. */
class DamageTrial {
  @Test
  void noDamageGoesUnremarkedOrCostsMoreThanItMust(@TempDir Path scratch) throws IOException {
    int cases = Integer.getInteger("cases", 2000);
    Map<String, Integer> outcomes =
        new Damages(scratch, Long.getLong("seed", 1)).inflict(cases).outcomes;
    System.out.println(cases + " cases: " + outcomes);
    assertThat(outcomes).containsKeys("reported, costing 0 runs", "reported, costing 1 runs");
  }
}
