package cabinet.frontend.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.api.Device;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Option;
import cabinet.api.Sound;
import cabinet.api.Text;
import cabinet.cli.Games;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.MemoryRecording;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Tally;
import cabinet.host.Chromium;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.page.PageEncoder;
import cabinet.testing.Programs;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The engine, compiled for the browser and run in real Chromium, agrees with the JVM's. */
class EngineTest {
  private static final int TICKS = 800;
  private static final String SEED = "-7000000000000000001";
  private static final List<Integer> KEYS =
      Stream.of(
              Key.ENTER,
              Key.LEFT,
              Key.SPACE,
              Key.LEFT,
              Key.UP,
              new Key('d'),
              new Key('1'),
              Key.RIGHT,
              Key.DOWN)
          .map(Key::code)
          .toList();

  private static HttpServer server;
  private static Chromium browser;

  /** The file is a replay that ends in a snapshot, as Base64. */
  record Result(long ticks, long score, String hash, int frames, String file) {}

  @BeforeAll
  static void open(@TempDir Path profile) throws IOException {
    String script = System.getProperty("engine.script");
    assumeTrue(script != null || System.getenv("CI") != null, "the script is built by -Pbrowser");
    Map<String, String> files =
        Map.of(
            "/engine.js", Files.readString(Path.of(script)),
            "/driver.js", Text.resource(EngineTest.class, "driver.js"));
    server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          String file = files.get(exchange.getRequestURI().getPath());
          byte[] body = (file == null ? "<title>Engine</title>" : file).getBytes(UTF_8);
          exchange
              .getResponseHeaders()
              .add("Content-Type", file == null ? "text/html" : "text/javascript");
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
    browser = new Chromium(profile);
    browser.call(
        "Page.navigate", Map.of("url", "http://127.0.0.1:" + server.getAddress().getPort()));
    Programs.await(
        "the page", () -> evaluate("document.title").toString(), title -> title.contains("Engine"));
  }

  @AfterAll
  static void close() {
    if (browser != null) {
      browser.close();
    }
    if (server != null) {
      server.stop(0);
    }
  }

  private static JsonNode evaluate(String expression) {
    return browser.call(
        "Runtime.evaluate",
        Map.of("expression", expression, "returnByValue", true, "awaitPromise", true));
  }

  private static <T> T inPage(Class<T> type, String function, Object... arguments) {
    JsonMapper json = JsonMapper.shared();
    JsonNode reply =
        evaluate(
            "import('/driver.js').then(driver => driver."
                + function
                + "(..."
                + json.writeValueAsString(arguments)
                + "))");
    assertThat(reply.at("/exceptionDetails/exception").toString()).isEmpty();
    return json.treeToValue(reply.at("/result/value"), type);
  }

  static List<String> games() {
    return Games.CATALOGUE.games().stream().map(InstalledGame::id).toList();
  }

  @Test
  void itRefusesInWords() {
    assertThatThrownBy(
            () -> inPage(Result.class, "start", "snake", "1", Map.of("wings", "2"), false, 1, KEYS))
        .hasMessageContaining("Snake has no option 'wings'");
  }

  @ParameterizedTest
  @MethodSource("games")
  void theAutopilotPlaysTheSameGameAndEachSideGoesOnFromTheOthersSnapshot(String id) {
    Result jvm = play(start(id, Map.of(), false), TICKS / 4, List.of());
    Result page = inPage(Result.class, "start", id, SEED, Map.of(), false, TICKS / 4, List.of());
    assertSame(page, jvm);
    assertThat(jvm.ticks()).isPositive();
    assertSame(
        inPage(Result.class, "restore", jvm.file(), TICKS),
        play(restore(page.file()), TICKS, List.of()));
  }

  @ParameterizedTest
  @MethodSource("games")
  void keysPlayTheSameGameUnderEveryChoice(String id) {
    List<Map<String, String>> choices = new ArrayList<>(List.of(Map.of()));
    for (Option option : Games.CATALOGUE.get(id).description().options()) {
      if (option instanceof Option.Choice choice) {
        choice.values().forEach(value -> choices.add(Map.of(choice.key(), value)));
      }
    }
    for (Map<String, String> options : choices) {
      Result jvm = play(start(id, options, true), 100, KEYS);
      assertSame(inPage(Result.class, "start", id, SEED, options, true, 100, KEYS), jvm);
      assertThat(inPage(Result.class, "restore", jvm.file(), 0).hash()).isEqualTo(jvm.hash());
    }
  }

  static List<Path> replays() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/fixtures"))) {
      return files.filter(file -> file.toString().endsWith(".replay")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("replays")
  void aReleasedReplayFileOpensAtTheSameState(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Replay<?, ?> replay = ReplayFile.read(in, Games.CATALOGUE);
      long tick = replay.ticks() * 2 / 3;
      assertThat(inPage(String.class, "openReplay", Files.readAllBytes(file), tick))
          .isEqualTo(hashOf(new Playback<>(replay, tick).machine()));
    }
  }

  @Test
  void whatIsCutShortIsRefused() throws IOException {
    byte[] file = Files.readAllBytes(replays().getFirst());
    for (int length : List.of(20, file.length / 2, file.length - 1)) {
      assertThatThrownBy(() -> inPage(String.class, "openReplay", Arrays.copyOf(file, length), 0))
          .hasMessageContaining("This replay is damaged or cut short.");
    }
  }

  /** Two builds of zlib need not pack alike, so a snapshot is judged by what it restores. */
  private static void assertSame(Result page, Result jvm) {
    assertThat(page).usingRecursiveComparison().ignoringFields("file").isEqualTo(jvm);
    assertThat(play(restore(page.file()), 0, KEYS).hash()).isEqualTo(jvm.hash());
  }

  private static <S, C> String hashOf(Machine<S, C> machine) {
    return new RunCodec<>(machine.installed(), Map.of()).hash(machine);
  }

  private static Replay<?, ?> start(String id, Map<String, String> options, boolean titleScreen) {
    InstalledGame<?, ?> game = Games.CATALOGUE.get(id);
    return new Recorder<>(game, game.setUp(Long.parseLong(SEED), options, titleScreen, _ -> {}))
        .replay();
  }

  private static Replay<?, ?> restore(String file) {
    try {
      return ReplayFile.read(
          new ByteArrayInputStream(Base64.getDecoder().decode(file)), Games.CATALOGUE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As {@code play} in the driver. */
  private static <S, C> Result play(Replay<S, C> from, int steps, List<Integer> keys) {
    Playback<S, C> end = new Playback<>(from, from.ticks());
    Machine<S, C> machine = end.release();
    Recorder<S, C> recorder =
        new Recorder<>(
            machine, end.codec(), MemoryRecording.copyOf(from.recording(), machine.ticks()));
    AttachedView<S, C> view = machine.attach(0).on(Device.BROWSER);
    AutopilotDriver<S> pilot = new AutopilotDriver<>(machine, 0, machine.attach(0));
    PageEncoder encoder = new PageEncoder();
    int frames = 0;
    for (int i = 0; i < steps && !machine.status().isOver(); i++) {
      if (keys.isEmpty()) {
        pilot.fly();
      } else {
        Key key = new Key(keys.get(i % keys.size()));
        view.feed(i % 4 == 3 ? new Input.Release(key) : key.press());
      }
      if (machine.canStep()) {
        recorder.step(event -> {
          if (event instanceof Sound sound) {
            encoder.play(sound);
          }
        });
      }
      if (i % 20 == 0) {
        Frame frame = new Frame(view.size().atMost(Look.WINDOW), Look.PIXELS);
        frame.paintFor(Device.BROWSER);
        view.draw(frame.canvas());
        for (byte each : encoder.encode(frame)) {
          frames = 31 * frames + each;
        }
      }
    }
    return new Result(
        machine.ticks(), machine.status().score(), hashOf(machine), frames, fileOf(recorder));
  }

  private static <S, C> String fileOf(Recorder<S, C> recorder) {
    Machine<S, C> machine = recorder.machine();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    recorder.snap();
    try {
      ReplayFile.write(
          new Replay<>(machine.installed(), recorder.soFar(), Tally.of(machine, 0, Ranking.SEEDED)),
          file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(file.toByteArray());
  }
}
