package cabinet.frontend.browser;

import cabinet.api.Refusal;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.codec.CodecException;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Snapshot;
import cabinet.games.BuiltInGames;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/** What {@code engine.js} exports. A number that needs 64 bits is passed as text. */
public final class EngineModule {
  private static final Catalogue GAMES =
      new Catalogue(BuiltInGames.ALL.stream().<InstalledGame<?, ?>>map(InstalledGame::of).toList());

  private EngineModule() {}

  /** The games' ids, in menu order. */
  @JSExport
  public static String[] games() {
    return GAMES.games().stream().map(InstalledGame::id).toArray(String[]::new);
  }

  @JSExport
  public static PageRun start(
      String game, String seed, JSMapLike<JSString> options, boolean titleScreen) {
    Map<String, String> chosen = new TreeMap<>();
    for (String key : JSObjects.getOwnPropertyNames(options)) {
      chosen.put(key, options.get(key).stringValue());
    }
    InstalledGame<?, ?> installed = GAMES.get(game);
    return new PageRun(
        Machine.start(
            installed, installed.setUp(Long.parseLong(seed), chosen, titleScreen, _ -> {})),
        Map.of());
  }

  /** Goes on from a snapshot that a page or a JVM took. */
  @JSExport
  public static PageRun restore(PageSnapshot saved) {
    Map<String, byte[]> parts = new HashMap<>();
    for (String digest : JSObjects.getOwnPropertyNames(saved.getParts())) {
      parts.put(digest, saved.getParts().get(digest).copyToJavaArray());
    }
    Snapshot snapshot =
        new Snapshot(
            saved.getTick(),
            saved.getFormat(),
            saved.getRules(),
            saved.getData().copyToJavaArray());
    try {
      return new PageRun(
          new RunCodec<>(GAMES.get(saved.getGame()), parts).restore(snapshot), parts);
    } catch (CodecException | UncheckedIOException damage) {
      throw new Refusal("This save is too damaged to open.", damage);
    }
  }

  /** Goes on from a tick of a replay file. The file is not verified. */
  @JSExport
  public static PageRun openReplay(Int8Array file, int tick) throws IOException {
    Replay<?, ?> replay = ReplayFile.read(new ByteArrayInputStream(file.copyToJavaArray()), GAMES);
    return new PageRun(new Playback<>(replay, tick).machine(), Map.of());
  }
}
