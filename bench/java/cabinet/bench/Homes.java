package cabinet.bench;

import cabinet.api.Key;
import cabinet.cli.Games;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.kernel.saving.SaveQueue;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.sqlite.SqliteStorage;
import cabinet.testing.Keys;
import cabinet.tools.escape.InstalledEscape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;

/**
 * Data folders to measure against, under {@code target/}, so on the disk that holds the checkout.
 */
final class Homes {
  private Homes() {}

  /** A new folder with so many paused games of Escape! and so many finished games of Snake. */
  static Path with(int paused, int finished) throws IOException {
    Path home =
        Files.createTempDirectory(Files.createDirectories(Path.of("target/bench")), "home")
            .toAbsolutePath();
    try (Storage store = new SqliteStorage(new DataFolder(home))) {
      Kernel kernel = kernel(store);
      for (int i = 0; i < paused; i++) {
        kernel.start(InstalledEscape.GAME, Map.of(), Seed.random(), _ -> {}).suspend();
      }
      for (int i = 0; i < finished; i++) {
        Run<?, ?> run =
            kernel.start(
                Games.CATALOGUE.get("snake"), Map.of("difficulty", "hard"), Seed.random(), _ -> {});
        Keys.feed(run.machine(), Key.DOWN.press());
        while (!run.machine().status().isOver()) {
          run.step(_ -> {});
        }
      }
    }
    return home;
  }

  static Kernel kernel(Storage store) {
    return new Kernel(
        Games.on(store),
        store,
        new SaveQueue(store.runs()),
        KernelStorage.LOCAL_PLAYER,
        InstantSource.system());
  }
}
