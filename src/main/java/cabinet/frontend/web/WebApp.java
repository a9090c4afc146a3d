package cabinet.frontend.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cabinet.api.Refusal;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.kernel.files.SafeFile;
import cabinet.render.Bitmap;
import cabinet.render.page.PageEncoder;
import com.google.gson.Gson;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Every file of the web app, by its path. None is about any player. Each is made when first wanted.
 */
public final class WebApp {
  public static final String INDEX = "index.html";

  private static final String WORKER = "worker.js";
  private static final String ENGINE = "engine.js";
  private static final String LIT = "/META-INF/resources/webjars/lit-html/3.3.1/lit-html.js";

  /** Where the app keeps its players' games. */
  public enum Home {
    HOST,
    BROWSER
  }

  private record Arcade(boolean isHosted, List<GameJson> games) {}

  private final Map<String, Supplier<byte[]>> makers = new TreeMap<>();
  private final Map<String, WebFile> made = new ConcurrentHashMap<>();

  public WebApp(Catalogue games, Home home) {
    Map<String, byte[]> written =
        Resources.below("cabinet/frontend/web", ".*\\.(html|css|js|svg|webmanifest)");
    written.forEach((name, body) -> makers.put(name, () -> body));
    makers.put("vendor/lit-html.js", () -> Resources.named(LIT).orElseThrow());
    makers.put(ENGINE, WebApp::engine);
    makers.put(
        "arcade.json",
        () ->
            new Gson()
                .toJson(
                    new Arcade(
                        home == Home.HOST, games.games().stream().map(GameJson::of).toList()))
                .getBytes(UTF_8));
    games.games().forEach(game -> makers.put("covers/" + game.id(), () -> coverOf(game)));
    IntStream.range(0, PageEncoder.SOUNDS.size())
        .forEach(i -> makers.put("sounds/" + i, () -> Media.samples(PageEncoder.SOUNDS.get(i))));
    for (String file : Resources.below("cabinet/games", ".*\\.xpm").keySet()) {
      String sheet = file.substring(0, file.lastIndexOf('.'));
      makers.put("sheets/" + sheet, () -> Media.pixels(Bitmap.named(sheet).orElseThrow()));
    }
    makers.put(INDEX, () -> fill(written, INDEX, "<!-- modules -->", modules()));
    makers.put(
        WORKER,
        () -> fill(written, WORKER, "const FILES = {};", "const FILES = " + digests() + ";"));
  }

  public Set<String> paths() {
    return makers.keySet();
  }

  /**
   * Two who ask at once may both make a file, which is harmless; the worker's making asks for all.
   */
  public Optional<WebFile> find(String path) {
    WebFile known = made.get(path);
    if (known != null) {
      return Optional.of(known);
    }
    Optional<WebFile> file =
        Optional.ofNullable(makers.get(path)).map(maker -> new WebFile(path, maker.get()));
    file.ifPresent(fresh -> made.put(path, fresh));
    return file;
  }

  /** The launcher has it beside the jar, so that only those who need it wait for it to be built. */
  private static byte[] engine() {
    return Optional.ofNullable(System.getProperty("cabinet.engine"))
        .map(Path::of)
        .filter(Files::exists)
        .map(file -> SafeFile.read(file, InputStream::readAllBytes))
        .or(() -> Resources.named("/" + ENGINE))
        .orElseThrow(() ->
            new Refusal(
                "This build of Cabinet has no engine for the browser. Run it through ./cabinet, or from the package."));
  }

  /** An added game may throw, and must spoil nothing but its own picture. */
  private static byte[] coverOf(InstalledGame<?, ?> game) {
    try {
      return Media.cover(game);
    } catch (RuntimeException fault) {
      return new byte[0];
    }
  }

  /** Naming every module at once spares the browser a round trip for each level of imports. */
  private String modules() {
    return paths().stream()
        .filter(path -> path.endsWith(".js") && !path.equals(WORKER))
        .map(path -> "<link rel=\"modulepreload\" href=\"" + path + "\" />")
        .collect(joining("\n    "));
  }

  private String digests() {
    Map<String, String> digests = new TreeMap<>();
    paths().stream()
        .filter(path -> !path.equals(WORKER))
        .forEach(path -> digests.put(path, find(path).orElseThrow().digest()));
    return new Gson().toJson(digests);
  }

  private static byte[] fill(Map<String, byte[]> written, String name, String blank, String text) {
    return new String(requireNonNull(written.get(name)), UTF_8)
        .replace(blank, text)
        .getBytes(UTF_8);
  }
}
