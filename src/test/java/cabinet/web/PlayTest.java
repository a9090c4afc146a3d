package cabinet.web;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Games;
import cabinet.cli.Shell;
import cabinet.engine.InstalledGame;
import cabinet.host.ApiClient;
import cabinet.host.PagePlayer;
import cabinet.host.RunningHost;
import cabinet.host.Tab;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Games from their start to their results, on a desktop and on a phone. */
class PlayTest extends WebAppCase {
  private static void crashTheSnake() {
    browser
        .await("Snake")
        .awaitTrue(
            "document.activeElement.tagName == 'CANVAS' && !!document.getElementById('text').textContent");
    browser.press("ArrowUp").await("Game over");
  }

  @Test
  void aGameIsPausedReloadedNamedEndedAndBroughtBack() {
    open("");
    scoreInInvaders();
    browser.press("Escape").await("Saved.");
    long score = awaitRun("paused", run -> run.get("score").asLong() > 0).get("score").asLong();

    browser.call("Page.reload", Map.of());
    browser.await("Paused").click("Leave").await(score + " points");
    browser.click("Name Space").click("Name").type("<b>مرحبا").press("Enter").await("<b>مرحبا");
    browser
        .click("End <b>")
        .click("End it")
        .click("Bring back")
        .click("Continue <b>")
        .click("Go on");
    scoreMore();
    browser.press("Escape");
    assertThat(
            awaitRun("paused", run -> run.get("score").asLong() > score).get("unranked").asString())
        .isEmpty();
  }

  @Test
  void aFinishedGameIsReplayedTakenOverOnlyOnRequestAndDeleted() {
    open("").click("Play Snake");
    crashTheSnake();
    browser
        .await("Saved.")
        .click("Replay")
        .await("Download")
        .click("Pause")
        .click("Take over")
        .await("Play on from here?")
        .click("Cancel");
    assertThat(api().get("runs").get("paused")).isEmpty();

    browser
        .click("Take over")
        .click("Play on")
        .awaitTrue("location.hash.startsWith('#/play/')")
        .go("#/history");
    browser.click("Delete").await("for good").click("Delete").await("The games that you finish");
  }

  @Test
  void aRewindIsFollowedByTheHostAndUnranksTheGame() {
    open("");
    scoreInInvaders();
    browser.press("Escape").await("Saved.").click("Rewind").click("Play from here");
    scoreMore();
    browser.press("Escape").await("Saved.");
    awaitRun("paused", run -> run.get("unranked").asString().equals("rewound"));
    assertThat(new Shell(home).run("check").out()).contains("none bad");
  }

  @Test
  void theKeyboardAloneStartsAGameAndLettersSteerByTheirPlace() {
    open("#/game/snake").await("Controls");
    Programs.await(
        "the Play button",
        () -> browser.press("Tab").evaluate("document.activeElement.textContent.trim()").asString(),
        "Play"::equals);
    browser.press("Enter").awaitTrue("document.activeElement.tagName == 'CANVAS'");
    Programs.await(
        "the end", () -> browser.pressAt("KeyW", "z").text(), text -> text.contains("Game over"));
    assertThat(browser.evaluate("document.activeElement.textContent").asString())
        .contains("Play again");
  }

  @Test
  void aPhoneHasButtonsForTheGamesOwnActions() throws IOException {
    browser.resize(390, 760, true);
    open("").touch("Play Space Invaders").touch("move: west", "move: east");
    Programs.await(
        "a hit",
        () -> browser.touch("fire").text(),
        text -> text.matches("(?is).*score +0*[1-9].*"));
    browser.photograph("invaders-phone").resize(800, 360, true).photograph("invaders-phone-wide");
    browser.resize(390, 760, true).touch("Pause").await("Saved.").touch("Leave");

    browser
        .touch("Play Letter Mover")
        .awaitTrue(
            "document.querySelectorAll('.letters button').length == 26 && document.querySelectorAll('.arrows button').length == 4");
    browser
        .photograph("letters-phone")
        .touch("Leave")
        .touch("Play Calcula")
        .await("name")
        .touch("Type");
    browser
        .awaitTrue("document.activeElement.tagName == 'INPUT'")
        .type("<b>Zoë")
        .await("<b>Zoë")
        .photograph("calcula-phone");
  }

  @Test
  void everyGameHasAPictureAndPlaysWithKeysAndWithFingers() throws IOException {
    open("").await("Snake");
    for (InstalledGame<?, ?> game : Games.CATALOGUE.games()) {
      assertThat(Tab.get(host.url.resolve("covers/" + game.id())).body())
          .as(game.id())
          .isNotEmpty();
      for (boolean phone : List.of(false, true)) {
        browser.resize(phone ? 390 : 1280, 760, phone).go("#/").click("Play " + game.title());
        browser.awaitTrue(
            "document.querySelector('.screen canvas')?.style.width > '' && !document.querySelector('.curtain')");
        browser.press("Enter", "ArrowLeft").photograph(game.id() + (phone ? "-touch" : "-keys"));
      }
    }
  }

  @Test
  void aGameGoesFromSshToTheBrowserAndBack() throws IOException {
    Path key = RunningHost.newKey(home, "key", "ed25519");
    try (Tmux tmux = new Tmux(home)) {
      host.connect(tmux, "Ada", key)
          .await("Type 's'")
          .press("s", "i")
          .await("(immortal)")
          .press("Escape")
          .await("0: Escape!");
      Matcher code =
          Pattern.compile("([a-z]+ ){3}\\d{3}")
              .matcher(tmux.press("a", "l").await("on your other device").screen());
      assertThat(code.find()).isTrue();

      open("#/account")
          .click("Personal code or")
          .type(code.group())
          .press("Enter")
          .await("Sign in as Ada?")
          .click("Sign in");
      browser
          .click("Continue Escape!")
          .await("(immortal)")
          .click("Go on")
          .awaitTrue("!document.querySelector('.curtain')");
      long ticks = awaitRun("paused", _ -> true).get("ticks").asLong();
      awaitRun("paused", run -> run.get("ticks").asLong() > ticks);
      browser.press("Escape").await("Saved.");

      tmux.press("C-c").await("status 0");
      host.connect(tmux, "Ada", key).await("0: Escape!").press("Right", "r").await("(immortal)");
      ApiClient api = api();
      long paused = api.get("runs/0").get("ticks").asLong();
      Programs.await(
          "play over SSH", () -> api.get("runs/0").get("ticks").asLong(), now -> now > paused);
      browser.click("Go on").await("gone on somewhere else");
    }
  }

  @Test
  void aSpectatorIsToldWhenAGameClosesToThem() throws IOException {
    ApiClient star = ApiClient.named(host.url, "Star");
    star.json("POST account", Map.of("isOpen", true));
    try (PagePlayer<?, ?> page = PagePlayer.start(star, "space-invaders")) {
      page.play(5).send(false);
      open("#/watch").await("Space Invaders").click("Watch Star");
      Programs.await(
          "the game",
          () -> page.play(1).send(false) + browser.text(),
          text -> text.matches("(?is).*score +0.*"));
      star.json("POST account", Map.of("isOpen", false));
      browser.await("closed");
    }
  }
}
