package cabinet.frontend.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Option;
import cabinet.api.Seated;
import cabinet.api.Text;
import cabinet.cli.Games;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Snapshot;
import cabinet.host.Chromium;
import cabinet.render.Cells;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.testing.Programs;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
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

  /** Its bytes are Base64. */
  record Saved(
      String game, int tick, int format, int rules, String data, Map<String, String> parts) {}

  record Result(
      long tick, String score, String hash, int frames, List<String> moves, Saved saved) {}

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
  void itHasEveryGameAndRefusesInWords() {
    assertThat(inPage(String[].class, "games")).containsExactlyElementsOf(games());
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
    assertThat(jvm.moves()).isNotEmpty();
    assertSame(
        inPage(Result.class, "restore", jvm.saved(), TICKS),
        play(restore(page.saved()), TICKS, List.of()));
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
      assertThat(inPage(Result.class, "restore", jvm.saved(), 0).hash()).isEqualTo(jvm.hash());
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
    Saved whole = play(start("snake", Map.of(), false), 0, KEYS).saved();
    Saved cut =
        new Saved(
            "snake", 0, whole.format(), whole.rules(), whole.data().substring(0, 80), Map.of());
    assertThatThrownBy(() -> inPage(Result.class, "restore", cut, 0))
        .hasMessageContaining("too damaged to open");
  }

  /** Two builds of zlib need not pack alike, so a snapshot is judged by what it restores. */
  private static void assertSame(Result page, Result jvm) {
    assertThat(page).usingRecursiveComparison().ignoringFields("saved").isEqualTo(jvm);
    assertThat(hashOf(restore(page.saved()))).isEqualTo(jvm.hash());
  }

  private static <S, C> String hashOf(Machine<S, C> machine) {
    return new RunCodec<>(machine.installed(), Map.of()).hash(machine);
  }

  private static Machine<?, ?> start(String id, Map<String, String> options, boolean titleScreen) {
    InstalledGame<?, ?> game = Games.CATALOGUE.get(id);
    return Machine.start(game, game.setUp(Long.parseLong(SEED), options, titleScreen, _ -> {}));
  }

  private static Machine<?, ?> restore(Saved saved) {
    Base64.Decoder base64 = Base64.getDecoder();
    Map<String, byte[]> parts = new HashMap<>();
    saved.parts().forEach((digest, part) -> parts.put(digest, base64.decode(part)));
    return new RunCodec<>(Games.CATALOGUE.get(saved.game()), parts)
        .restore(
            new Snapshot(saved.tick(), saved.format(), saved.rules(), base64.decode(saved.data())));
  }

  /** As {@code play} in the driver. */
  private static <S, C> Result play(Machine<S, C> machine, int ticks, List<Integer> keys) {
    Base64.Encoder base64 = Base64.getEncoder();
    RunCodec<S, C> codec = new RunCodec<>(machine.installed(), Map.of());
    AttachedView<S, C> view = machine.attach(0);
    AutopilotDriver<S> pilot = new AutopilotDriver<>(machine, 0, view);
    List<String> moves = new ArrayList<>();
    int frames = 0;
    for (int i = 0; i < ticks && !machine.status().isOver(); i++) {
      if (keys.isEmpty()) {
        pilot.fly();
      } else {
        Key key = new Key(keys.get(i % keys.size()));
        view.feed(i % 4 == 3 ? new Input.Release(key) : key.press());
      }
      List<Seated<C>> commands = machine.canStep() ? machine.step(_ -> {}) : List.of();
      if (!commands.isEmpty()) {
        moves.add(base64.encodeToString(codec.move(0, commands).data()));
      }
      if (i % 20 == 0) {
        frames = foldFrame(frames, view, i % 40 == 0 ? Look.PIXELS : Look.FULL);
      }
    }
    Snapshot snapshot = codec.snapshot(machine);
    Map<String, String> parts = new TreeMap<>();
    codec.takeNewParts().forEach((digest, part) -> parts.put(digest, base64.encodeToString(part)));
    Saved saved =
        new Saved(
            machine.installed().id(),
            (int) snapshot.tick(),
            snapshot.format(),
            snapshot.rules(),
            base64.encodeToString(snapshot.data()),
            parts);
    return new Result(
        machine.ticks(), "" + machine.status().score(), codec.hash(machine), frames, moves, saved);
  }

  private static int foldFrame(int hash, AttachedView<?, ?> view, Look look) {
    Frame frame = new Frame(Look.WINDOW, look);
    view.draw(frame.canvas());
    return IntStream.concat(
            Arrays.stream(frame.cells())
                .boxed()
                .flatMapToInt(
                    cell -> IntStream.of(Cells.glyph(cell), Cells.mark(cell), Cells.pen(cell))),
            frame.sprites().stream()
                .flatMapToInt(each -> IntStream.of(each.picture(), each.x(), each.y())))
        .reduce(hash, (folded, number) -> 31 * folded + number);
  }
}
