package cabinet.frontend.browser;

import cabinet.api.Refusal;
import cabinet.engine.codec.CodecException;
import cabinet.games.BuiltInGames;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Catalogue;
import cabinet.kernel.Codec;
import cabinet.kernel.Film;
import cabinet.kernel.Machine;
import cabinet.kernel.Playback;
import cabinet.kernel.ReplayFile;
import cabinet.kernel.Snapshot;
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
      new Catalogue(BuiltInGames.ALL.stream().<Cartridge<?, ?>>map(Cartridge::of).toList());

  private EngineModule() {}

  /** The games' ids, in menu order. */
  @JSExport
  public static String[] games() {
    return GAMES.cartridges().stream().map(Cartridge::id).toArray(String[]::new);
  }

  @JSExport
  public static PageRun start(
      String game, String seed, JSMapLike<JSString> options, boolean titleScreen) {
    Map<String, String> chosen = new TreeMap<>();
    for (String key : JSObjects.getOwnPropertyNames(options)) {
      chosen.put(key, options.get(key).stringValue());
    }
    Cartridge<?, ?> cartridge = GAMES.get(game);
    return new PageRun(
        Machine.start(
            cartridge, cartridge.setUp(Long.parseLong(seed), chosen, titleScreen, _ -> {})),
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
      return new PageRun(new Codec<>(GAMES.get(saved.getGame()), parts).restore(snapshot), parts);
    } catch (CodecException | UncheckedIOException damage) {
      throw new Refusal("This save is too damaged to open.", damage);
    }
  }

  /** Goes on from a tick of a replay file. The file is not verified. */
  @JSExport
  public static PageRun openReplay(Int8Array file, int tick) throws IOException {
    Film<?, ?> film = ReplayFile.read(new ByteArrayInputStream(file.copyToJavaArray()), GAMES);
    return new PageRun(new Playback<>(film, tick).machine(), Map.of());
  }
}
