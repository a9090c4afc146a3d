package cabinet.web;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.Chromium;
import cabinet.testing.Programs;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The static arcade, from a web server that knows nothing of Cabinet. */
class SiteTest {
  @TempDir Path scratch;

  @Test
  void itPlaysFromASubPathKeepsSitesApartAndTradesFilesWithTheCommand() throws IOException {
    Path root = Files.createDirectory(scratch.resolve("www"));
    Path downloads = Files.createDirectory(scratch.resolve("downloads"));
    for (String site : List.of("one", "two")) {
      assertThat(
              cabinet("site", root.resolve("class/" + site).toString(), "--game", "snake").status())
          .isZero();
    }
    HttpServer server =
        SimpleFileServer.createFileServer(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            root,
            SimpleFileServer.OutputLevel.NONE);
    server.start();
    String sites = "http://127.0.0.1:" + server.getAddress().getPort() + "/class/";
    try (Chromium browser = new Chromium(scratch.resolve("profile"))) {
      browser.call(
          "Browser.setDownloadBehavior",
          Map.of("behavior", "allow", "downloadPath", downloads.toString()));
      browser
          .visit(sites + "one/")
          .click("Play Snake")
          .awaitTrue("document.activeElement.tagName == 'CANVAS'");
      Programs.await(
          "the end", () -> browser.press("ArrowUp").text(), text -> text.contains("Game over"));
      browser
          .await("Saved in this browser.")
          .visit(sites + "one/#/saves")
          .await("nowhere else")
          .photograph("saves")
          .click("Export");
      Path file =
          Programs.await(
              "the file",
              () -> downloads.toFile().listFiles((_, name) -> name.endsWith(".replay")),
              files -> files.length == 1)[0]
              .toPath();
      assertThat(cabinet("replay", file.toString(), "--verify").status()).isZero();

      assertThat(browser.visit(sites + "two/#/saves").await("nowhere else").text())
          .doesNotContain("Snake");
      choose(browser, Files.writeString(scratch.resolve("notes.txt"), "no game"))
          .await("notes.txt is not a Cabinet replay");
      choose(browser, file).await("now among your games").await("Lost");
      assertThat(browser.complaints).isEmpty();
    } finally {
      server.stop(0);
    }
  }

  @Test
  void itRefusesAGameThatNeedsAHostAndAFolderOfSomethingElse() throws IOException {
    Files.writeString(scratch.resolve("index.html"), "mine");
    assertThat(cabinet("site", scratch.resolve("new").toString(), "--game", "calcula").err())
        .contains("needs a host");
    assertThat(cabinet("site", scratch.toString()).err()).contains("is there already");
    assertThat(scratch.resolve("index.html")).hasContent("mine");
  }

  private static Chromium choose(Chromium browser, Path file) {
    String input =
        browser
            .call("Runtime.evaluate", Map.of("expression", "document.querySelector('[type=file]')"))
            .at("/result/objectId")
            .asString();
    browser.call(
        "DOM.setFileInputFiles", Map.of("objectId", input, "files", List.of(file.toString())));
    return browser;
  }

  private Programs.Result cabinet(String... arguments) {
    return Programs.run(Programs.cabinet(scratch.resolve("home"), arguments));
  }
}
