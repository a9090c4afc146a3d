package cabinet.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Key;
import cabinet.cli.Shell;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.kernel.saving.SaveQueue;
import cabinet.testing.Abacus;
import cabinet.testing.Keys;
import cabinet.testing.Programs;
import cabinet.testing.TestConsole;
import cabinet.tools.escape.InstalledEscape;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hosts with small limits, and hosts that crash. */
class HostingTest {
  @TempDir Path home;

  @Test
  void afterACrashASecondAtMostIsLostAndABackupRestoresPlayersAndTheHostKey() throws IOException {
    Path restored = Files.createDirectory(home.resolve("restored"));
    Tab tab;
    String hostKey;
    try (RunningHost host = new RunningHost(home)) {
      hostKey = host.hostKey;
      tab = new Tab(host.url).await("Type 's'").type("si").await("Bonus 49");
      assertThat(new Shell(home).run("backup", home.resolve("cabinet.db").toString()).err())
          .contains("is not a backup");
      Programs.await(
          "the first save",
          () -> new Shell(home).json("players").get(0).get("bytes").asInt(),
          bytes -> bytes > 0);
      assertThat(new Shell(home).run("backup", restored.resolve("cabinet.db").toString()).status())
          .isZero();
      tab.await("Bonus 48");
    }
    int seen = 500 - Integer.parseInt(tab.screen().replaceAll("(?s).*Bonus (\\d+).*", "$1"));
    try (TestConsole desk = new TestConsole(home)) {
      assertThat(desk.store.runs().paused(2).getFirst().tally().ticks())
          .isGreaterThanOrEqualTo(seen - 6);
    }
    try (RunningHost host = new RunningHost(restored);
        Tab again = new Tab(host.url, tab.cookie)) {
      assertThat(host.hostKey).isEqualTo(hostKey);
      again.await("0: Escape!").press(Key.RIGHT).type("r").await("Resuming");
      assertThat(new Shell(restored).run("serve", "--ssh", "" + host.sshPort).err())
          .contains("Cannot listen", "in use");
    }
  }

  @Test
  void eachLimitHasItsRefusal() throws IOException {
    Path key = RunningHost.newKey(home, "key", "ed25519");
    try (RunningHost host =
        new RunningHost(
            home,
            "--max-per-address",
            "2",
            "--max-new-players",
            "2",
            "--max-message",
            "100",
            "--max-input-rate",
            "10",
            "--max-storage",
            "0.001",
            "--login-seconds",
            "2",
            "--idle-seconds",
            "4")) {
      Tab first = new Tab(host.url).await("Type 's'");
      Tab second = new Tab(host.url).await("Type 's'");
      assertThat(new Tab(host.url, first.cookie).awaitClose())
          .contains("too many connections from your address");
      Stream.of(first, second).forEach(tab -> tab.press(Key.HOME));
      assertThat(host.ask("x", key, "ps").err()).contains("too many connections from your address");
      assertThat(
              first
                  .type("s")
                  .await("Bonus")
                  .press(Key.ESCAPE)
                  .type("s")
                  .await("all the room")
                  .send("x".repeat(101))
                  .awaitClose())
          .startsWith("1009");
      assertThat(second.awaitClose()).contains("Nothing was pressed for 0:04");
      Programs.await(
          "a free place",
          () -> host.ask("x", key, "ps").err(),
          text -> !text.contains("too many connections"));
      assertThat(new ApiClient(host.url, "").outcome("POST me", Map.of()))
          .contains("Too many new players");

      try (Socket silent = new Socket(java.net.InetAddress.getLoopbackAddress(), host.sshPort)) {
        Tab flood = new Tab(host.url, second.cookie).await("Type 's'");
        IntStream.range(0, 30).forEach(_ -> flood.send("y".repeat(64)));
        assertThat(flood.awaitClose()).contains("too fast");
        silent.setSoTimeout(60_000);
        assertThat(new String(silent.getInputStream().readAllBytes(), UTF_8))
            .startsWith("SSH-2.0-Cabinet");
      }
    }
  }

  @Test
  void aFullNavigatorRefusesEverybodyUntilSomebodyLeaves() {
    ConnectionLimiter limiter =
        new ConnectionLimiter(new Limits(1, 1, null, null, null, 0, 0, null, 0, 0));
    Runnable leave = limiter.enter("127.0.0.1");
    assertThatThrownBy(() -> limiter.enter("127.0.0.2")).hasMessageContaining("full");
    leave.run();
    leave.run();
    limiter.enter("127.0.0.2");
    assertThatThrownBy(() -> limiter.enter("127.0.0.1")).hasMessageContaining("full");
  }

  @Test
  void noHostedOptionNamesAFileAndPersonalScoresAreNotShared() {
    try (TestConsole desk = new TestConsole(home)) {
      InstalledGame<?, ?> personal = Abacus.realTime().briefedBy((_, _, _) -> Optional.empty());
      Function<Long, Kernel> kernelOf =
          player ->
              new Kernel(
                  new Catalogue(List.of(personal)),
                  desk.store,
                  new SaveQueue(desk.store.runs()),
                  player,
                  java.time.InstantSource.system());
      long other = desk.store.accounts().add("Other", Optional.empty()).id();
      Run<?, ?> run = kernelOf.apply(other).start(personal, Map.of(), Seed.random(), _ -> {});
      Keys.feed(run.machine(), new Key('5').press());
      Keys.feed(run.machine(), new Key('w').press());
      run.step(_ -> {});
      assertThat(kernelOf.apply(other).scores().tables("abacus")).hasSize(1);
      Kernel mine = kernelOf.apply(KernelStorage.LOCAL_PLAYER);
      assertThat(mine.scores().tables("abacus")).isEmpty();
      mine.start(personal, Map.of(), Seed.random(), _ -> {}).suspend();
      assertThat(mine.scores().tableOf(mine.paused().getLast())).isEmpty();
      assertThatThrownBy(() ->
              InstalledEscape.GAME
                  .offering(List.of())
                  .setUp(0, Map.of("board", "cave.txt"), false, _ -> {}))
          .hasMessageContaining("no option 'board'");
    }
  }
}
