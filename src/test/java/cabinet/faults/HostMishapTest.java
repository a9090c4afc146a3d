package cabinet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.cli.Shell;
import cabinet.host.RunningHost;
import cabinet.host.Tab;
import cabinet.testing.Needs;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real host whose disk lets it down. */
class HostMishapTest {
  @TempDir Path scratch;

  private static void run(String... command) {
    assertThat(Programs.run(new ProcessBuilder(command)).err()).isEmpty();
  }

  private static int health(RunningHost host) {
    try (HttpClient client = HttpClient.newHttpClient()) {
      return client
          .sendAsync(
              HttpRequest.newBuilder(host.url.resolve("/healthz")).build(),
              HttpResponse.BodyHandlers.discarding())
          .join()
          .statusCode();
    }
  }

  @Test
  void aHostThatStopsWithAFullDiskSaysSoToEverybody() throws IOException {
    Needs.program("prlimit");
    try (RunningHost host = new RunningHost(scratch);
        Tab tab = new Tab(host.url).await("Type 's'");
        Tmux guest = new Tmux(scratch)) {
      host.connect(guest, "guest", null).await("Type 's'");
      // The log is a file too, and has to stay within the limit.
      run("prlimit", "--pid=" + host.process.pid(), "--fsize=4000:");
      tab.type("s").await("Not saved yet");
      assertThat(health(host)).isEqualTo(503);
      host.process.destroy();

      assertThat(tab.awaitClose()).contains("could not be saved").doesNotContain("are saved");
      assertThat(guest.await("A guest's games are not kept").screen()).doesNotContain("are saved");
      assertThat(host.process.onExit().join().exitValue()).isEqualTo(1);
      assertThat(host.log()).contains("Some play could not be saved").doesNotContain("are saved");
    }
  }

  @Test
  void aHostWhoseSavesAreDeletedBansNobodyAndLosesNothing() throws IOException {
    try (RunningHost host = new RunningHost(scratch);
        Tab tab = new Tab(host.url).await("Type 's'").type("si").await("Bonus 49")) {
      run("sh", "-c", "rm -rf \"$0\"/cabinet.* \"$0\"/backups*", "" + scratch);
      host.awaitLog("written back");

      tab.press(Key.ESCAPE).await("0: Escape!");
      assertThat(health(host)).isEqualTo(200);
      assertThat(new Shell(scratch).run("check").out()).contains("Checked 1 save: none bad.");
      assertThat(new Shell(scratch).runWithInput("", "players", "delete", "2").err())
          .contains("--yes");
      assertThat(new Shell(scratch).json("players")).hasSize(1);
    }
  }
}
