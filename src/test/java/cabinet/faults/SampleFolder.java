package cabinet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.accounts.AccountStore;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.cli.Games;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.recording.Ranking;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.kernel.saving.SaveQueue;
import cabinet.learning.PupilStore;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.sqlite.SqliteStorage;
import cabinet.testing.Programs;
import cabinet.tools.calcula.InstalledCalcula;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A data folder with a little of everything in it, and some things that must never come back. */
final class SampleFolder {
  static final Credential SIGNED_OUT = Credential.of(Credential.Kind.TOKEN, "signed out");
  static final Credential BANNED = Credential.of(Credential.Kind.KEY, "banned");
  static final String ERASED_PUPIL = "Zed";

  private final Path home;
  private final Storage store;
  private final SaveQueue saves;

  private SampleFolder(Path home, Storage store) {
    this.home = home;
    this.store = store;
    saves = new SaveQueue(store.runs());
  }

  /** Fills one folder, which is closed in good order, and another as a crash in play leaves it. */
  static void make(Path closed, Path crashed) throws IOException {
    try (Storage store = new SqliteStorage(new DataFolder(closed))) {
      SampleFolder sample = new SampleFolder(closed, store);
      sample.fill();
      sample.crashInto(crashed);
    }
  }

  static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(
            file,
            to.resolve(from.relativize(file).toString()),
            StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  private void fill() {
    AccountStore accounts = store.accounts();
    long ada = accounts.add("Ada", Optional.of(Credential.of(Credential.Kind.KEY, "ada"))).id();
    long troll = accounts.add("Troll", Optional.of(BANNED)).id();
    accounts.grant(ada, SIGNED_OUT);
    for (String pupil : List.of("Bo", ERASED_PUPIL)) {
      teach(pupil);
    }
    List<Long> players = List.of(KernelStorage.LOCAL_PLAYER, ada, troll);
    players.forEach(player -> playEachGame(player, 40));
    store.backUpIfDue();

    accounts.revoke(SIGNED_OUT);
    accounts.setStanding(troll, Player.Standing.BANNED);
    PupilStore register = store.pupils(KernelStorage.LOCAL_PLAYER);
    register.delete(register.find(ERASED_PUPIL).orElseThrow());
    kernel(KernelStorage.LOCAL_PLAYER).kill(2);
    playEachGame(KernelStorage.LOCAL_PLAYER, 90);
    for (int i = 0; i < 24; i++) {
      Run<?, ?> run = fly(start(players.get(i % 2), "snake"), 60 + i);
      while (!run.machine().status().isOver()) {
        run.step(_ -> {});
      }
    }
  }

  private void teach(String pupil) {
    fly(
            kernel(KernelStorage.LOCAL_PLAYER)
                .start(
                    InstalledCalcula.on(store),
                    Map.of("pupil", pupil, "age", "9"),
                    seed(),
                    _ -> {}),
            40)
        .suspend();
  }

  private void playEachGame(long player, int ticks) {
    Games.CATALOGUE.games().stream()
        .filter(game -> !game.isPersonal())
        .forEach(game -> fly(start(player, game.id()), ticks).suspend());
  }

  private void crashInto(Path crashed) throws IOException {
    Run<?, ?> run = start(KernelStorage.LOCAL_PLAYER, "escape");
    run.rest();
    // A checkpoint may come at any moment, and the copy is to have a log.
    for (int attempt = 0;
        attempt == 0 || crashed.resolve("cabinet.db-wal").toFile().length() == 0;
        attempt++) {
      run.step(_ -> {});
      run.rest();
      assertThat(Programs.run(new ProcessBuilder("cp", "-R", home + "/.", "" + crashed)).err())
          .isEmpty();
    }
    run.suspend();
  }

  private Run<?, ?> start(long player, String game) {
    return kernel(player).start(Games.CATALOGUE.get(game), Map.of(), seed(), _ -> {});
  }

  private Seed seed() {
    return new Seed(
        store.runs().countPaused(KernelStorage.LOCAL_PLAYER)
            + store.runs().finished(KernelStorage.LOCAL_PLAYER).size(),
        Ranking.RANKED,
        Optional.empty());
  }

  private Kernel kernel(long player) {
    return new Kernel(Games.on(store), store, saves, player, InstantSource.system());
  }

  private static <S, C> Run<S, C> fly(Run<S, C> run, int ticks) {
    AutopilotDriver<S> pilot = new AutopilotDriver<>(run.machine());
    while (run.tally().ticks() < ticks && !run.machine().status().isOver()) {
      pilot.fly();
      if (run.machine().canStep()) {
        run.step(_ -> {});
      }
    }
    return run;
  }
}
