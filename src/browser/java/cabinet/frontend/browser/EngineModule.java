package cabinet.frontend.browser;

import cabinet.api.Setup;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.Verifier;
import cabinet.games.BuiltInGames;
import cabinet.kernel.ranking.Seed;
import cabinet.kernel.ranking.TableKey;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/** What {@code engine.js} exports; {@code engine.d.ts} describes it for the page. */
public final class EngineModule {
  private static final Catalogue GAMES =
      new Catalogue(BuiltInGames.ALL.stream().<InstalledGame<?, ?>>map(InstalledGame::of).toList());

  private EngineModule() {}

  /**
   * Begins a game with no host, and gives {@code {run, table, options}}.
   *
   * @param dice a seed, or {@code daily DAY} with the days since 1970, or nothing for any seed
   */
  @JSExport
  public static JSObject start(
      String id, String dice, JSMapLike<JSString> options, boolean titleScreen) {
    Map<String, String> chosen = new TreeMap<>();
    for (String key : JSObjects.getOwnPropertyNames(options)) {
      chosen.put(key, options.get(key).stringValue());
    }
    Seed seed = seedOf(dice);
    InstalledGame<?, ?> game = GAMES.get(id);
    Setup setup = game.setUp(seed.value(), chosen, titleScreen, _ -> {});
    TableKey table = TableKey.of(game.description(), setup, seed);
    return started(
        new PageRun(new Recorder<>(game, setup).replay(), seed.ranking()),
        game.description().rules() + " " + table.key(),
        table.label());
  }

  /** Goes on from the end of a replay file. One from a stranger is verified, and is not ranked. */
  @JSExport
  public static PageRun open(Int8Array file, boolean trusted) throws IOException {
    Replay<?, ?> replay = ReplayFile.read(new ByteArrayInputStream(file.copyToJavaArray()), GAMES);
    if (!trusted && replay.hasCurrentRules()) {
      Verifier.verify(replay);
    }
    return new PageRun(replay, trusted ? replay.tally().ranking() : Ranking.TAKEN_OVER);
  }

  private static Seed seedOf(String dice) {
    if (dice.isEmpty()) {
      return Seed.random();
    }
    return dice.startsWith("daily ")
        ? Seed.daily(LocalDate.ofEpochDay(Long.parseLong(dice.substring("daily ".length()))))
        : Seed.chosen(Long.parseLong(dice));
  }

  @JSBody(
      params = {"run", "table", "options"},
      script = "return {run: run, table: table, options: options};")
  private static native JSObject started(PageRun run, String table, String options);
}
