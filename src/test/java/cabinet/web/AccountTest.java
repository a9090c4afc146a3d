package cabinet.web;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.ApiClient;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Several people at one browser. */
class AccountTest extends WebAppCase {
  private static final String SAVES =
      "new Promise(done => { const opening = indexedDB.open('cabinet /'); opening.onsuccess = () => opening.result.transaction('saves').objectStore('saves').count().onsuccess = event => done(event.target.result); })";

  private static void signIn(String code) {
    browser
        .go("#/account")
        .click("Personal code or")
        .type(code)
        .press("Enter")
        .await("Sign in as Kim?");
  }

  private static String codeOfKim() {
    return ApiClient.named(host.url, "Kim")
        .json("POST codes/personal", Map.of())
        .get("code")
        .asString();
  }

  @Test
  void gamesPlayedBeforeSigningInAreBroughtAlongOnlyIfThePlayerSaysSo() {
    String code = codeOfKim();
    open("");
    scoreInInvaders();
    signIn(code);
    browser
        .await("played as")
        .click("That was me")
        .click("Sign in")
        .await("You are signed in as Kim")
        .await("Continue");
    assertThat(new ApiClient(host.url, "").signIn(code).get("runs").get("paused")).hasSize(1);
  }

  @Test
  void theLastPersonAtASharedComputerIsLeftAsTheyWere() {
    String code = codeOfKim();
    open("");
    scoreInInvaders();
    String theirs = api().json("POST codes/personal", Map.of()).get("code").asString();
    browser.go("#/account").click("Personal code or").type(code);
    browser.evaluate("document.querySelector('[name=shared]').click()");
    browser
        .press("Enter")
        .click("That was somebody else")
        .click("Sign in")
        .await("You are signed in as Kim");

    assertThat(api().get("runs").get("paused")).isEmpty();
    assertThat(
            new ApiClient(host.url, "").signIn(theirs).get("runs").at("/paused/0/score").asLong())
        .isPositive();
    assertThat(browser.evaluate(SAVES).asInt()).isZero();
    assertThat(browser.call("Network.getCookies", Map.of()).at("/cookies/0/session").asBoolean())
        .isTrue();
  }

  @Test
  void signingOutSendsWhatTheHostLacksAndThenWipesIt() throws IOException {
    open("");
    scoreInInvaders();
    String code = api().json("POST codes/personal", Map.of()).get("code").asString();
    network.cut();
    scoreMore();
    browser.press("Escape").await("Saved in this browser");
    network.mend();
    browser.go("#/account").click("Sign out here").click("Sign out").await("Played here before?");

    assertThat(browser.evaluate(SAVES).asInt()).isZero();
    assertThat(new ApiClient(host.url, "").signIn(code).get("runs").at("/paused/0/score").asLong())
        .isPositive();
  }

  @Test
  void aSecondTabFollowsASignInAndMakesNoPlayerOfItsOwn() {
    String code = codeOfKim();
    open("#/account").await("Played here before?");
    browser.call(
        "Runtime.evaluate",
        Map.of("expression", "void (window.other = open(location.pathname))", "userGesture", true));
    browser
        .awaitTrue("other.document.body.innerText.includes('Snake')")
        .call("Page.bringToFront", Map.of());
    signIn(code);
    browser
        .click("Sign in")
        .awaitTrue("other.document.querySelector('header').textContent.includes('Kim')")
        .evaluate("other.close()");
    assertThat(api().get("me").at("/player/name").asString()).isEqualTo("Kim");
  }
}
