package cabinet.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.accounts.Player;
import cabinet.api.Key;
import cabinet.cli.Shell;
import cabinet.kernel.KernelStorage;
import cabinet.learning.model.Pupil;
import cabinet.testing.TestConsole;
import cabinet.tools.calcula.InstalledCalcula;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One host for a class, met as the page meets it. Each test has players of its own. */
class WebTest {
  @TempDir static Path home;
  private static RunningHost host;

  @BeforeAll
  static void serve() throws IOException {
    Files.writeString(
        Files.createDirectory(home.resolve("boards")).resolve("hall.txt"), "1 x 6 0\n#Y  X#\n");
    Path questions =
        Files.writeString(home.resolve("sums.csv"), "question,answer\nLegs on a spider?,8\n");
    host =
        new RunningHost(
            home,
            "--boards",
            home.resolve("boards").toString(),
            "--questions",
            questions.toString(),
            "--url",
            "https://arcade.example");
  }

  @AfterAll
  static void stop() {
    host.close();
  }

  private static Tab named(String name) {
    return Tab.named(host.url, name);
  }

  private static String raw(String path, String headers) throws IOException {
    try (Socket socket = new Socket(host.url.getHost(), host.url.getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET " + path + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\n\r\n")
                  .getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void thePageComesWithAGuardedCookieAndAStrictPolicy() throws IOException {
    HttpResponse<String> page = Tab.get(host.url);
    ApiClient api = new ApiClient(host.url, "");
    assertThat(
            api.send("POST me", new byte[0], api.origin())
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow())
        .matches("cabinet[\\w-]+=[\\w-]{43};.*")
        .contains("HttpOnly", "SameSite=Lax")
        .doesNotContain("Secure");
    assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
        .startsWith("default-src 'none'")
        .doesNotContain("unsafe", "*");
    assertThat(raw("/api/me", "Host: arcade.example\r\nCookie: " + api.cookie))
        .contains("200 OK", "Secure");
    assertThat(raw("/", "Host: elsewhere.example"))
        .contains("403", "--url")
        .doesNotContain("Set-Cookie");

    assertThat(
            Stream.of("WebApp.class", "sheets/..%2Fstore/1-runs", "sounds/99")
                .map(path -> Tab.get(host.url.resolve(path)).statusCode()))
        .doesNotContain(200);
  }

  @Test
  void aSocketNeedsOurOriginAndATokenOfOurMaking() {
    ApiClient api = new ApiClient(host.url, "").join();
    WebSocket.Listener deaf = new WebSocket.Listener() {};
    assertThatThrownBy(() -> api.open("play", "https://elsewhere.example", deaf))
        .hasStackTraceContaining("403");
    assertThatThrownBy(
            () -> new ApiClient(host.url, "cabinet=chosen-by-me").open("play", api.origin(), deaf))
        .hasStackTraceContaining("401");
  }

  @Test
  void theOperatorAloneGetsMetrics() throws IOException {
    try (Tab tab = new Tab(host.url)) {
      tab.await("Type 's'").type("s").await("Bonus 49");
      assertThat(Tab.get(host.url.resolve("healthz")).body()).isEqualTo("ok\n");
      assertThat(Tab.get(host.url.resolve("metrics")).body())
          .containsPattern("cabinet_players\\{via=\"web\"} [1-9]")
          .containsPattern("cabinet_tick_lateness_seconds_count [1-9]")
          .containsPattern("cabinet_sent_bytes_total\\{via=\"web\"} [1-9]")
          .contains("cabinet_commit_seconds_bucket");
      assertThat(raw("/metrics", "Host: 127.0.0.1\r\nX-Forwarded-For: 127.0.0.9")).contains("404");
    }
  }

  @Test
  void theHostsBoardsAreOfferedByNameAndTheirScoresAndReplaysAreShared() {
    try (Tab ada = named("Ada \"A\"");
        Tab bob = named("Bob")) {
      ada.type("o").await("built-in").press(Key.ENTER).await("hall.txt");
      assertThat(ada.screen()).doesNotContain("script");
      ada.press(Key.ESCAPE).type("sd").await("A new best!").close();
      bob.type("t")
          .await("Ada \"A\"")
          .press(Key.ENTER)
          .await("THE END")
          .press(Key.ESCAPE, Key.ESCAPE)
          .type("h")
          .await("Finish a game");
      host.awaitLog("name=\"Ada \\\"A\\\"\" reason=");
    }
  }

  @Test
  void calculaIsNeverShownToOthersButTheHostsReportCoversTheClass() throws IOException {
    try (Tab pupil = named("Secretive");
        Tab other = named("Nosy")) {
      pupil.api.json("POST account", Map.of("isOpen", true));
      pupil.choose("calcula").type("sWinifred\r8\r").await("Winifred");
      assertThat(other.type("w").await("WATCH").screen()).doesNotContain("Secretive");
      pupil.press(Key.ESCAPE).choose("escape").type("si");
      other.await("Secretive");
    }
    try (TestConsole desk = new TestConsole(home, InstalledCalcula.GAME)) {
      long player =
          desk.store.accounts().players().stream()
              .filter(each -> each.name().equals("Secretive"))
              .findFirst()
              .orElseThrow()
              .id();
      assertThat(desk.store.pupils(player).pupils())
          .extracting(Pupil::name)
          .containsExactly("Winifred");
      assertThat(desk.store.pupils(KernelStorage.LOCAL_PLAYER).pupils()).isEmpty();
      assertThat(desk.store.runs().paused(player).getFirst().table().key()).contains("files=");
    }
    assertThat(new Shell(home).run("calcula", "report", "--pupil", "winifred", "--html").out())
        .contains("Winifred");
  }

  @Test
  void whenTwoPlayersAreJoinedTheirNamesakesKeepTheirOwnKeysAndSoTheirOwnAnswers()
      throws IOException {
    for (String name : List.of("Desk", "Phone")) {
      try (Tab tab = named(name)) {
        tab.choose("calcula").type("sZelda\r8\r").await("Tally Meadow");
      }
    }
    try (TestConsole desk = new TestConsole(home, InstalledCalcula.GAME)) {
      List<Long> ids =
          desk.store.accounts().players().stream()
              .map(Player::id)
              .filter(id -> desk.store.pupils(id).find("Zelda").isPresent())
              .toList();
      List<Long> keys =
          ids.stream().map(id -> desk.store.pupils(id).pupils().getFirst().key()).toList();
      desk.store.accounts().merge(ids.getLast(), ids.getFirst());
      assertThat(desk.store.pupils(ids.getFirst()).pupils())
          .extracting(Pupil::key)
          .hasSize(2)
          .isEqualTo(keys);
    }
  }

  @Test
  void theHostListsRenamesAndErasesEveryPlayersPupils() throws IOException {
    for (String name : List.of("First", "Second")) {
      try (Tab tab = named(name)) {
        tab.choose("calcula").type("sTwin\r8\r").await("Tally Meadow");
      }
    }
    Shell shell = new Shell(home);
    List<String> twins =
        Pattern.compile("Twin \\(player \\d+\\)")
            .matcher(shell.run("calcula", "pupils").out())
            .results()
            .map(MatchResult::group)
            .toList();
    assertThat(twins).hasSize(2);
    assertThat(shell.run("calcula", "pupils", "delete", "twin", "--yes").err())
        .contains("Several pupils");
    shell.run("calcula", "pupils", "rename", twins.getFirst(), "Castor");
    shell.run("calcula", "pupils", "delete", "twin", "--yes");
    assertThat(shell.run("calcula", "pupils").out()).contains("Castor").doesNotContain("Twin");
  }

  @Test
  void theHostRenamesResetsBansAndDeletesWhileItRuns() {
    Shell shell = new Shell(home);
    Tab tab = named("Rascal").type("s").await("Bonus");
    assertThat(shell.run("players", "rename", "rascal", "Angel\033[2J").status()).isZero();
    tab.press(Key.ESCAPE).await("Angel?[2J");
    assertThat(shell.run("players", "ban", "Angel?[2J").status()).isZero();
    assertThat(tab.awaitClose()).contains("banned");
    assertThat(new Tab(host.url, tab.cookie).awaitClose()).contains("banned");
    shell.run("players", "unban", "Angel?[2J");
    ApiClient other =
        new ApiClient(host.url, "")
            .signIn(shell.run("players", "reset-code", "Angel?[2J").out().strip());
    Tab again = new Tab(host.url, other.cookie).await("0: Escape!");
    shell.run("players", "delete", "Angel?[2J", "--yes");
    again.type("s");
    assertThat(again.awaitClose()).contains("removed");
    assertThat(Tab.get(host.url.resolve("healthz")).statusCode())
        .as("everybody else's saves go on")
        .isEqualTo(200);
  }
}
