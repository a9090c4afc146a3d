package cabinet.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.cli.Shell;
import cabinet.engine.recording.Batch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What the host takes from a page, and what it does not. Each test has players of its own. */
class ApiTest {
  private static final Map<String, ?> NOTHING = Map.of();

  @TempDir static Path home;
  private static RunningHost host;

  @BeforeAll
  static void serve() throws IOException {
    host = new RunningHost(home);
  }

  @AfterAll
  static void stop() {
    host.close();
  }

  private static ApiClient named(String name) {
    return ApiClient.named(host.url, name);
  }

  private static String code(ApiClient owner, String kind) {
    return owner.json("POST codes/" + kind, NOTHING).get("code").asString();
  }

  @Test
  void lookingMakesNoPlayerAndAnUnknownCookieIsLeftAlone() {
    int before = new Shell(home).json("players").size();
    ApiClient stranger =
        new ApiClient(host.url, named("Known").cookie.replaceFirst("=.*", "=" + "x".repeat(43)));
    String cookie = stranger.cookie;

    assertThat(Tab.get(host.url).headers().firstValue("Set-Cookie")).isEmpty();
    assertThat(stranger.get("me").has("player")).isFalse();
    assertThat(stranger.get("runs").get("paused")).isEmpty();
    assertThat(stranger.cookie).isEqualTo(cookie);
    assertThat(new Shell(home).json("players")).hasSize(before + 1);
    assertThat(stranger.join().cookie)
        .as("it may be known again after a restore")
        .contains("x".repeat(43));
  }

  @Test
  void theHostPlaysThePagesCommandsAndGetsItsScore() throws IOException {
    ApiClient ada = named("Ada");
    try (PagePlayer<?, ?> page = PagePlayer.start(ada, "space-invaders")) {
      assertThat(page.press(Key.SPACE).play(40).send(true)).contains("\"saved\":40");
      JsonNode run = ada.get("runs/" + page.pid);
      assertThat(run.get("score").asLong()).isEqualTo(page.machine.status().score());
      assertThat(run.get("unranked").asString()).isEmpty();
      PagePlayer.resume(ada, page.pid).close();
    }
  }

  @Test
  void playThatIsTooFastOutOfOrderOrNonsenseIsNotFollowed() throws IOException {
    ApiClient ada = named("Hasty");
    try (PagePlayer<?, ?> fast = PagePlayer.start(ada, "wombat");
        PagePlayer<?, ?> skipping = PagePlayer.start(ada, "snake");
        PagePlayer<?, ?> garbled = PagePlayer.start(ada, "snake")) {
      assertThat(fast.play(Batch.MOST_TICKS).send(true)).contains("\"hasDiverged\":true");
      assertThat(skipping.send(new Batch(Batch.Kind.PLAY, 1, 2, List.of()).toBytes()))
          .contains("\"hasDiverged\":true");
      assertThat(garbled.send(new byte[] {1, 2, 3})).startsWith("4001").doesNotContain("Exception");
      assertThat(ada.get("runs").get("paused").valueStream())
          .hasSize(3)
          .allMatch(run -> run.get("ticks").asInt() == 0);
    }
  }

  @Test
  void aChangeNeedsThePlayersOwnCookieOriginAndRun() throws IOException {
    ApiClient ada = named("Owner");
    ApiClient eve = named("Other");
    try (PagePlayer<?, ?> page = PagePlayer.start(ada, "snake")) {
      page.play(2).send(true);
      for (String line :
          List.of(
              "GET runs/#",
              "GET runs/#/preview",
              "POST runs/#/sitting",
              "POST runs/#/end",
              "DELETE runs/#",
              "GET replays/" + ada.player + "/#/file")) {
        assertThat(eve.outcome(line.replace("#", "" + page.pid), NOTHING)).as(line).startsWith("4");
      }
      String end = "POST runs/" + page.pid + "/end";
      assertThat(ada.send(end, new byte[0], "https://elsewhere.example").statusCode())
          .isEqualTo(403);
      ada.player = eve.player;
      assertThat(ada.outcome(end, NOTHING)).startsWith("401");
      assertThat(ada.get("runs").get("paused")).hasSize(1);
    }
  }

  @Test
  void aCodeIsNotSpentByAskingOrOnItsOwnDevice() {
    ApiClient laptop = named("Linked");
    Map<String, String> link = Map.of("code", code(laptop, "link"));
    ApiClient phone = new ApiClient(host.url, "");

    assertThat(laptop.outcome("POST session", link)).contains("your own code");
    assertThat(phone.outcome("POST codes/owner", link)).contains("Linked");
    assertThat(phone.signIn(link.get("code")).player).isEqualTo(laptop.player);
    assertThat(new ApiClient(host.url, "").outcome("POST session", link))
        .contains("wrong, used or too old");
  }

  @Test
  void joiningTwoPlayersKeepsTheGamesAndTheCodesOfBoth() throws IOException {
    ApiClient school = named("School");
    ApiClient atHome = named("Home");
    List<String> codes = List.of(code(school, "personal"), code(atHome, "personal"));
    PagePlayer.start(atHome, "snake").close();

    atHome.json("POST session", Map.of("code", codes.getFirst(), "bringsGames", true));

    assertThat(school.get("runs").get("paused")).hasSize(1);
    assertThat(codes)
        .allMatch(code -> new ApiClient(host.url, "").signIn(code).player == school.player);
  }

  @Test
  void aDeviceIsSignedOutFromAnotherAndNoSecretIsStored() throws IOException {
    ApiClient own = named("Kim");
    String code = code(own, "personal");
    ApiClient forgotten =
        new ApiClient(host.url, "").signIn(code.toUpperCase(Locale.ROOT).replace(' ', '-'));
    String device =
        own.get("account")
            .get("devices")
            .valueStream()
            .filter(each -> !each.get("isThis").asBoolean())
            .findFirst()
            .orElseThrow()
            .get("id")
            .asString();
    assertThat(
            Files.readString(home.resolve("cabinet.db-wal"), ISO_8859_1)
                + Files.readString(home.resolve("cabinet.db"), ISO_8859_1))
        .contains("Kim")
        .doesNotContain(own.cookie.replaceFirst(".*=", ""), code.replace(" ", ""));

    try (Tab open = new Tab(host.url, forgotten.cookie).await("Type 's'")) {
      own.json("DELETE devices/" + device, NOTHING);
      assertThat(open.awaitClose()).contains("signed out");
    }
    assertThat(forgotten.get("me").has("player")).isFalse();
  }

  @Test
  void aPlayerExportsAndDeletesTheirAccountAndCannotHaveABlankName() throws IOException {
    ApiClient leaver = named("Leaver");
    PagePlayer.start(leaver, "snake").close();
    assertThat(leaver.outcome("POST account", Map.of("name", " \t")))
        .startsWith("400")
        .contains("empty");

    assertThat(new String(leaver.bytes("GET account/export", new byte[0]), ISO_8859_1))
        .startsWith("PK")
        .contains("snake", ".replay");
    leaver.json("DELETE account", NOTHING);

    assertThat(new Shell(home).run("players").out()).doesNotContain("Leaver");
  }

  @Test
  void aHostThatTakesNoNewPlayersLetsKnownOnesSignIn(@TempDir Path closed) throws IOException {
    String code;
    try (RunningHost open = new RunningHost(closed)) {
      code = code(ApiClient.named(open.url, "Old"), "personal");
    }
    try (RunningHost full = new RunningHost(closed, "--max-new-players", "0")) {
      ApiClient browser = new ApiClient(full.url, "");
      assertThat(browser.outcome("POST me", NOTHING)).contains("no new players");
      assertThat(browser.signIn(code).get("me").at("/player/name").asString()).isEqualTo("Old");
    }
  }
}
