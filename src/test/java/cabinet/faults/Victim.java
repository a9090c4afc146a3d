package cabinet.faults;

import cabinet.api.Refusal;
import cabinet.cli.Games;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.RunCodec;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.Seed;
import cabinet.kernel.saving.SaveQueue;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.sqlite.SqliteStorage;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A process that plays real games until it is killed, and prints what a player would have seen.
 * Each line is {@code WORD PID TICKS MILLIS HASH}, for {@link Ledger}.
 */
public final class Victim {
  /** What the process spends most of its time on. */
  enum Activity {
    PLAY,
    SUSPEND,
    REWIND,
    MIGRATE
  }

  static final String BEGUN = "begun";

  private final Kernel kernel;
  private final Activity activity;
  private final Random random;

  private Victim(Kernel kernel, Activity activity, Random random) {
    this.kernel = kernel;
    this.activity = activity;
    this.random = random;
  }

  static Kernel kernel(Storage store) {
    return new Kernel(
        Games.on(store),
        store,
        new SaveQueue(store.runs()),
        KernelStorage.LOCAL_PLAYER,
        InstantSource.system());
  }

  /** Takes the data folder, an activity and a seed. */
  public static void main(String[] arguments) throws InterruptedException {
    Path home = Path.of(arguments[0]);
    Activity activity = Activity.valueOf(arguments[1]);
    Kernel kernel = kernel(new SqliteStorage(new DataFolder(home)));
    if (activity == Activity.MIGRATE) {
      // Loading SQLite would otherwise take most of the time in which the kill is to fall.
      kernel(new SqliteStorage(new DataFolder(home.resolve("warm-up")))).paused();
      System.out.println(BEGUN);
      kernel.paused();
      Thread.sleep(60_000);
      return;
    }
    Victim victim = new Victim(kernel, activity, new Random(Long.parseLong(arguments[2])));
    // The output fails if the harness has gone, and then nobody would ever kill this process.
    while (!System.out.checkError()) {
      victim.sitDown(victim.choose());
    }
  }

  private Run<?, ?> choose() {
    List<Summary> paused = kernel.paused();
    if (random.nextInt(12) < paused.size()) {
      return kernel.resume(
          paused.get(random.nextInt(paused.size())).pid(),
          damage -> {
            throw new Refusal(damage);
          });
    }
    List<InstalledGame<?, ?>> games = Games.CATALOGUE.games();
    return kernel.start(
        games.get(random.nextInt(games.size())), Map.of(), Seed.chosen(random.nextInt()), _ -> {});
  }

  private <S, C> void sitDown(Run<S, C> run) throws InterruptedException {
    run.rest();
    say("confirmed", run);
    System.out.println(BEGUN);
    do {
      play(run, activity == Activity.PLAY ? 1000 : 1 + random.nextInt(8));
      if (activity == Activity.REWIND && !run.machine().status().isOver()) {
        rewind(run);
      }
    } while (activity == Activity.REWIND && random.nextInt(5) > 0);
    say("suspending", run);
    if (run.suspend()) {
      say("confirmed", run);
    }
  }

  private <S, C> void play(Run<S, C> run, int ticks) throws InterruptedException {
    AutopilotDriver<S> pilot = new AutopilotDriver<>(run.machine());
    for (int i = 0; i < ticks && !run.machine().status().isOver(); i++) {
      pilot.fly();
      if (run.machine().canStep()) {
        run.step(_ -> {});
        boolean awaited = !run.machine().pace().isRealTime() || run.machine().status().isOver();
        say(awaited ? "confirmed" : "played", run);
      }
      if (activity == Activity.PLAY) {
        Thread.sleep(run.machine().pace().millis());
      }
    }
  }

  private <S, C> void rewind(Run<S, C> run) {
    run.rest();
    long back = Math.max(0, run.tally().ticks() - random.nextInt(6));
    Playback<S, C> moment = new Playback<>(kernel.replay(run), back);
    System.out.println("rewinding " + run.pid().orElseThrow() + " " + back + " 0 -");
    run.rewindTo(moment);
    say("confirmed", run);
  }

  private static <S, C> void say(String word, Run<S, C> run) {
    System.out.println(
        String.join(
            " ",
            word,
            "" + run.pid().orElseThrow(),
            "" + run.tally().ticks(),
            "" + run.tally().playedMillis(),
            new RunCodec<>(run.machine().installed(), Map.of()).hash(run.machine())));
  }
}
