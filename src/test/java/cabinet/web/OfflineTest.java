package cabinet.web;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.host.ApiClient;
import cabinet.host.PagePlayer;
import cabinet.testing.Programs;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The network goes dead without a word. */
class OfflineTest extends WebAppCase {
  @Test
  void playGoesOnThroughACutAndStaysRanked() throws IOException {
    open("");
    scoreInInvaders();
    network.cut();
    scoreMore();
    browser.press("Escape").await("Offline").await("Saved in this browser");
    network.mend();

    browser.await("Saved.");
    JsonNode run = awaitRun("paused", _ -> true);
    assertThat(run.get("unranked").asString()).isEmpty();
    assertThat(browser.text()).containsPattern("(?i)score +0*" + run.get("score").asLong());
  }

  @Test
  void playFromATabThatWasClosedOfflineReachesTheHostLater() throws IOException {
    open("");
    scoreInInvaders();
    network.cut();
    scoreMore();
    browser.press("Escape").await("Saved in this browser").visit("about:blank");
    network.mend();
    long known = awaitRun("paused", _ -> true).get("score").asLong();

    open("").click("Continue Space").await("Saved.");
    assertThat(
            awaitRun("paused", run -> run.get("score").asLong() > known).get("unranked").asString())
        .isEmpty();
  }

  @Test
  void playOnTwoDevicesIsKeptTwice() throws IOException {
    open("");
    scoreInInvaders();
    network.cut();
    scoreMore();
    browser.press("Escape").await("Saved in this browser");
    ApiClient other = api();
    try (PagePlayer<?, ?> elsewhere = PagePlayer.resume(other, 0)) {
      elsewhere.press(Key.LEFT).play(3).send(true);
    }
    network.mend();

    browser.await("kept as a separate one").click("Leave").click("Name Space").click("Save");
    JsonNode runs =
        Programs.await("both", () -> other.get("runs").get("paused"), both -> both.size() == 2);
    assertThat(runs.valueStream().map(run -> run.get("unranked").asString()))
        .containsExactlyInAnyOrder("forked", "offline");
  }

  @Test
  void afterOneVisitItOpensOfflineAndWhatIsBegunThereIsNotRanked() throws IOException {
    open("").awaitTrue("!!navigator.serviceWorker.controller");
    assertThat(
            browser
                .evaluate(
                    "caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys()).then(all => all.map(each => each.url).join())")
                .asString())
        .contains("engine.js")
        .doesNotContain("api/");
    network.cut();

    open("").await("You are offline");
    scoreInInvaders();
    browser.press("Escape").await("Saved in this browser").await("Not ranked: offline");
    network.mend();
    browser
        .click("Leave")
        .awaitTrue(
            "dispatchEvent(new Event('online')) && !document.querySelector('header').textContent.includes('Sign in')");
    awaitRun(
        "paused",
        run -> run.get("unranked").asString().equals("offline") && run.get("score").asLong() > 0);
  }

  @Test
  void aStreamedGameSaysThatItIsCutOffAndComesBack() throws IOException {
    open("").click("Play Calcula").await("name").type("Ida").press("Enter").await("Ida");
    network.cut();
    browser.await("The connection is lost");
    network.mend();
    browser.awaitTrue("!document.querySelector('.curtain')").await("Ida");
  }
}
