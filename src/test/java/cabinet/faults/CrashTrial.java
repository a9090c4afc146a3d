package cabinet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The whole crash harness, with a new seed each time unless the property {@code seed} gives one.
 */
class CrashTrial {
  @Test
  void twoHundredKillsLoseNothingConfirmedAndAtMostASecondOfPlay(@TempDir Path scratch)
      throws IOException, InterruptedException {
    long seed = Long.getLong("seed", System.currentTimeMillis());
    System.out.println("Seed " + seed);
    Crashes crashes = new Crashes(scratch, seed).inflict(200);
    System.out.println(
        "Kills " + crashes.moments + "; most lost: " + crashes.mostMillisLost + " ms");
    assertThat(crashes.mostMillisLost).isLessThanOrEqualTo(1000);
  }
}
