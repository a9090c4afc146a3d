package cabinet.bench;

import cabinet.api.Dice;
import cabinet.api.Key;
import cabinet.cli.Games;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.kernel.Kernel;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.sqlite.SqliteStorage;
import cabinet.testing.Keys;
import cabinet.tools.escape.InstalledEscape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What an hour of play costs on disk, and whether a long recording is slower than a short one. */
public final class RecordingBench {
  private static final Duration HOUR = Duration.ofHours(1);
  private static final List<Duration> LENGTHS =
      List.of(Duration.ofMinutes(1), HOUR, HOUR.multipliedBy(10));
  private static final int SEEKS = 500;
  private static final int RESUMES = 7;

  private RecordingBench() {}

  public static void main(String[] arguments) throws IOException {
    for (InstalledGame<?, ?> installed : Games.CATALOGUE.games()) {
      if (installed.description().pace().isRealTime()) {
        weighAnHour(installed);
      }
    }
    Map<Path, Samples> resumes = new LinkedHashMap<>();
    for (Duration length : LENGTHS) {
      Path home = Homes.with(0, 0);
      resumes.put(home, new Samples());
      try (Storage store = new SqliteStorage(new DataFolder(home))) {
        Kernel kernel = Homes.kernel(store);
        Run<?, ?> run = survive(kernel, Boards.caged(home, 20, 78), length);
        seek(kernel.replay(run)).print("seek in " + length.toMinutes() + " min of Escape!");
      }
    }
    for (int round = 0; round < RESUMES; round++) {
      for (Map.Entry<Path, Samples> each : resumes.entrySet()) {
        try (OnPty program = new OnPty(each.getKey(), "./cabinet", "resume", "0")) {
          each.getValue().add(program.await("Resuming"));
        }
      }
    }
    Iterator<Duration> lengths = LENGTHS.iterator();
    resumes
        .values()
        .forEach(
            times -> times.print("cabinet resume after " + lengths.next().toMinutes() + " min"));
  }

  /** The autopilot plays game after game. The last one is cut off at the hour. */
  private static void weighAnHour(InstalledGame<?, ?> installed) throws IOException {
    Path home = Homes.with(1, 0);
    long before = Files.size(home.resolve("cabinet.db"));
    Samples seeks;
    try (Storage store = new SqliteStorage(new DataFolder(home))) {
      Kernel kernel = Homes.kernel(store);
      Run<?, ?> run;
      long left = HOUR.toMillis();
      do {
        run = kernel.start(installed, Map.of(), Seed.chosen(left), _ -> {});
        fly(run, left);
        left -= run.tally().playedMillis();
      } while (left > 0);
      seeks = seek(kernel.replay(run));
    }
    System.out.printf(
        Locale.ROOT,
        "an hour of %-17s %5.2f MB; seek p99 %.2f ms%n",
        installed.id(),
        (Files.size(home.resolve("cabinet.db")) - before) / 1e6,
        seeks.percentile(0.99));
  }

  private static <S> void fly(Run<S, ?> run, long millis) {
    AutopilotDriver<S> pilot = new AutopilotDriver<>(run.machine());
    while (!run.machine().status().isOver() && run.tally().playedMillis() < millis) {
      pilot.fly();
      run.step(_ -> {});
    }
    if (!run.machine().status().isOver()) {
      run.suspend();
    }
  }

  /** No game lasts for hours as it comes, so this one is on a board whose enemies are caged. */
  private static Run<?, ?> survive(Kernel kernel, String board, Duration length) {
    Run<?, ?> run =
        kernel.start(
            InstalledEscape.GAME,
            Map.of("board", board, "ships", "100", "hunters", "20"),
            Seed.random(),
            _ -> {});
    Dice dice = new Dice(1);
    while (run.tally().playedMillis() < length.toMillis()) {
      Keys.feed(run.machine(), new Key("adr".charAt(dice.below(3))).press());
      run.step(_ -> {});
    }
    run.suspend();
    return run;
  }

  private static Samples seek(Replay<?, ?> replay) {
    Playback<?, ?> playback = new Playback<>(replay, 0);
    Dice dice = new Dice(2);
    Samples samples = new Samples();
    for (int seek = -SEEKS; seek < SEEKS; seek++) {
      int tick = dice.below((int) replay.ticks() + 1);
      long began = System.nanoTime();
      playback.seek(tick);
      if (seek >= 0) {
        samples.add(Samples.millisSince(began));
      }
    }
    return samples;
  }
}
