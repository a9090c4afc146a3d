package cabinet.install;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.testing.Needs;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import cabinet.testing.UnprivilegedUser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Cabinet outside this checkout, as its users get it. It takes minutes: see scripts/trial. */
class InstallTrial {
  @TempDir static Path scratch;
  private static Path prefix;
  private static String pathWithoutJava;

  @BeforeAll
  static void install() throws IOException {
    UnprivilegedUser.admit(scratch);
    prefix = scratch.resolve("usr local");
    shell("scripts/install \"$1\"", prefix);
    Path tools = Files.createDirectory(scratch.resolve("tools"));
    shell("ln -s \"$(command -v readlink)\" \"$1\"", tools);
    pathWithoutJava = "PATH=" + tools;
  }

  private static String shell(String script, Object... arguments) {
    Programs.Result result =
        Programs.run(
            new ProcessBuilder(
                Stream.concat(
                        Stream.of("bash", "-ec", script, "bash"),
                        Stream.of(arguments).map(String::valueOf))
                    .toList()));
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  @Test
  void theArchiveNeedsNoJavaNoHomeAndNoRightToWriteBesideIt() throws IOException {
    Path unpacked = scratch.resolve("read only");
    String version = shell("./cabinet --version").strip().replace(' ', '-');
    shell("mkdir \"$1\"; tar -xzf dist/\"$2\"-*.tar.gz -C \"$1\"", unpacked, version);
    String cabinet = unpacked.resolve(version).resolve("bin/cabinet").toString();
    Visitor visitor = Visitor.in(scratch.resolve("archive user"), pathWithoutJava);
    visitor.tryOut(cabinet);
    assertThat(visitor.startsFromCache(cabinet, "ps")).isTrue();
    assertThat(visitor.startsFromCache(cabinet, "lemipc", "1", "--help")).isTrue();
  }

  @Test
  void bsdtarPackagesItTooWithRootAsTheOwner() {
    Needs.program("bsdtar");
    String listing =
        shell(
            """
            mkdir "$1"
            ln -s "$(command -v bsdtar)" "$1/tar"
            archive=$(PATH=$1:$PATH JAVA_TOOL_OPTIONS=-XX:+UseG1GC scripts/package)
            tar -tvf "$archive"
            """,
            scratch.resolve("bsd"));
    assertThat(listing).contains("/bin/cabinet", "/lib/jvm.aot");
    assertThat(listing.lines()).allMatch(line -> line.contains(" 0/0 "));
  }

  @Test
  void theInstalledProgramHostsWithNoHome() throws IOException, InterruptedException {
    Needs.program("ssh-keyscan");
    Visitor host = Visitor.in(scratch.resolve("host"), pathWithoutJava);
    String cabinet = prefix.resolve("bin/cabinet").toString();
    assertThat(host.startsFromCache(cabinet, "--version")).isTrue();
    try (Tmux terminal = new Tmux(scratch)) {
      terminal.run(host.typed(cabinet, "serve", "--ssh=0", "--http=0")).await("http://");
      String screen = terminal.screen();
      assertThat(shell("ssh-keyscan -p $1 127.0.0.1", screen.replaceAll("(?s).*-p (\\d+).*", "$1")))
          .contains("ssh-ed25519");
      URI page = URI.create(screen.replaceAll("(?s).*(http://\\S+).*", "$1"));
      try (HttpClient browser = HttpClient.newHttpClient()) {
        assertThat(
                browser.send(HttpRequest.newBuilder(page).build(), BodyHandlers.ofString()).body())
            .contains("Cabinet");
      }
    }
  }

  @Test
  void theManPageHasEveryLevelOfCommand() {
    Needs.program("man");
    assertThat(shell("MANWIDTH=100 man --warnings -M \"$1/share/man\" cabinet 2>&1", prefix))
        .contains("cabinet escape check", "--seed N", "cabinet calcula worksheet", "CABINET_HOME")
        .doesNotContain("warning");
  }

  @Test
  void bashAndZshCompleteCommandsGamesAndOptions() {
    Needs.program("zsh");
    for (List<String> lines :
        List.of(
            List.of("source '" + prefix + "/share/bash-completion/completions/cabinet'"),
            List.of(
                "zsh -f",
                "fpath+=('" + prefix + "/share/zsh/site-functions')",
                "autoload compinit; compinit -uD"))) {
      try (Tmux terminal = new Tmux(scratch)) {
        lines.forEach(terminal::run);
        terminal.run("clear; echo $((6 * 7))").await("42");
        terminal.tmux("send-keys", "-l", "cabinet sim\tgho\t--auto\t");
        terminal.await("cabinet sim ghost-hunter --autopilot");
      }
    }
  }

  @Test
  void installingAgainReplacesTheWholeOfIt() throws IOException {
    Path leftover = Files.createFile(prefix.resolve("lib/cabinet/lib/server.aot"));
    shell("scripts/install \"$1\"", prefix);
    assertThat(leftover).doesNotExist();
    assertThat(prefix.resolve("lib").toFile().list()).containsExactly("cabinet");
  }

  /** The clone is of the last commit. It builds offline, from a copy of this user's libraries. */
  @Test
  void aFreshCloneBuildsOnceAndSaysOneLine() throws IOException {
    Path home = scratch.resolve("cloner");
    shell(
        """
        git clone --quiet "file://$PWD" "$1/my clone"
        mkdir "$1/.m2"
        cp -R ~/.m2/repository "$1/.m2"
        find "$1/.m2" -name _remote.repositories -delete
        echo '<settings><offline>true</offline></settings>' >"$1/.m2/settings.xml"
        """,
        home);
    Visitor visitor =
        Visitor.in(
            home,
            "HOME=" + home,
            "MAVEN_OPTS=-Duser.home=" + home,
            "PATH=" + System.getenv("PATH"));
    String cabinet = home.resolve("my clone/cabinet").toString();
    List<CompletableFuture<Programs.Result>> launches =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(
                    () -> visitor.attempt(cabinet, "games"), Thread.ofVirtual()::start))
            .limit(3)
            .toList();
    assertThat(launches.stream().flatMap(launch -> launch.join().err().lines()))
        .containsExactly("Building Cabinet (only needed after a change)...");
    assertThat(launches).allMatch(launch -> launch.join().out().contains("snake"));
    visitor.tryOut(cabinet);
    assertThat(visitor.startsFromCache(cabinet, "ps")).isTrue();
  }
}
