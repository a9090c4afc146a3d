package cabinet.kernel;

import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.api.Text;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.Bytes;
import cabinet.engine.recording.MemoryRecording;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Recording;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.RunCodec;
import cabinet.kernel.ranking.LookAhead;
import cabinet.kernel.ranking.Scores;
import cabinet.kernel.ranking.Seed;
import cabinet.kernel.ranking.TableKey;
import cabinet.kernel.saving.Lease;
import cabinet.kernel.saving.NewRun;
import cabinet.kernel.saving.PendingSave;
import cabinet.kernel.saving.RunStore;
import cabinet.kernel.saving.SaveQueue;
import cabinet.kernel.saving.StoreFailure;
import cabinet.render.Frame;
import java.io.UncheckedIOException;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One player's processes. Each request is met, or refused with the reason as a {@link Refusal}. */
public final class Kernel {
  public static final int MOST_PAUSED = 1000;

  /** How many of the latest kills can be undone. */
  public static final int KILLS_KEPT = 100;

  private static final int LONGEST_NAME = 40;

  private final Catalogue catalogue;
  private final KernelStorage storage;
  private final RunStore store;
  private final SaveQueue saves;
  private final long player;
  private final InstantSource clock;
  private final Allowance allowance;

  public Kernel(
      Catalogue catalogue,
      KernelStorage storage,
      SaveQueue saves,
      long player,
      InstantSource clock) {
    this(catalogue, storage, saves, player, clock, Allowance.UNLIMITED);
  }

  private Kernel(
      Catalogue catalogue,
      KernelStorage storage,
      SaveQueue saves,
      long player,
      InstantSource clock,
      Allowance allowance) {
    this.allowance = allowance;
    this.catalogue = catalogue;
    this.storage = storage;
    store = storage.runs();
    this.saves = saves;
    this.player = player;
    this.clock = clock;
  }

  /** This kernel under a host's limits. */
  public Kernel within(Allowance limits) {
    return new Kernel(catalogue, storage, saves, player, clock, limits);
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  /** Waits until all of this player's play is on disk, and says whether it got there. */
  public boolean flush() {
    return saves.flush(pending -> pending.player() == player);
  }

  /** Why some of this player's play is not on disk, while that is so. */
  public Optional<String> trouble() {
    return saves.trouble(player);
  }

  public Settings settings() {
    return new Settings(storage.settings(), player);
  }

  public Scores scores() {
    return new Scores(catalogue, storage.scores(), player);
  }

  public long player() {
    return player;
  }

  /** How one of the player's runs began. */
  public Setup setupOf(long pid) {
    return Replay.setupOf(store.recording(player, pid));
  }

  /**
   * Starts a new process. It plays even while the disk fails, and is stored as soon as it can be.
   */
  public <S, C> Run<S, C> start(
      InstalledGame<S, C> installed,
      Map<String, String> options,
      Seed seed,
      Consumer<String> notes) {
    return start(installed, installed.setUp(seed.value(), options, true, notes), seed);
  }

  /** Starts a new process with the options and files of an earlier one. */
  public Run<?, ?> startAgain(Summary earlier) {
    Setup was = setupOf(earlier.pid());
    Seed seed = earlier.table().isDaily() ? dailySeed() : Seed.random();
    return start(
        catalogue.get(earlier.game()),
        new Setup(seed.value(), was.options(), was.files(), true),
        seed);
  }

  /** Today's seed. The day is that of UTC, so that it is the same all over the world. */
  public Seed dailySeed() {
    return Seed.daily(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC));
  }

  private <S, C> Run<S, C> start(InstalledGame<S, C> installed, Setup setup, Seed seed) {
    Machine<S, C> machine = Machine.start(installed, setup);
    PendingSave pending =
        newPending(
            installed,
            TableKey.of(installed.game().description(), setup, seed),
            new MemoryRecording(RunCodec.encode(setup)),
            List.of());
    return new Run<>(
        machine,
        new RunCodec<>(installed, Map.of()),
        0,
        seed.ranking() == Ranking.RANKED ? allowance.ranking() : seed.ranking(),
        saves,
        pending,
        clock);
  }

  /**
   * Starts a new process from a moment of a replay, which stays as it was. It shows what is to come
   * in any unfinished game with the same dice, so those are no longer ranked.
   */
  public <S, C> Run<S, C> fork(Playback<S, C> moment, Ranking ranking) {
    Replay<S, C> replay = moment.replay();
    TableKey table =
        TableKey.of(replay.installed().game().description(), replay.setup(), Seed.chosen(0));
    return playOn(
        moment,
        ranking,
        newPending(
            replay.installed(),
            table,
            MemoryRecording.copyOf(replay.recording(), moment.machine().ticks()),
            new LookAhead(store, player).exposedBy(replay)));
  }

  /** The pending save of a new process, if there is room for one or the store cannot say. */
  private PendingSave newPending(
      InstalledGame<?, ?> installed, TableKey table, Recording past, List<Long> foresees) {
    if (saves.isFull()) {
      throw new StoreFailure(
          StoreFailure.Kind.UNAVAILABLE,
          "Too much play is waiting to be saved. " + saves.trouble().orElse(""));
    }
    try {
      requireRoom();
      allowance.quota().ifPresent(quota -> quota.requireRoom(player));
    } catch (StoreFailure failure) {
      if (failure.isPermanent()) {
        throw failure;
      }
    }
    return new PendingSave(new NewRun(player, installed.id(), table, past, foresees));
  }

  /** Resumes a process, taking it over if it is in play elsewhere. */
  public Run<?, ?> resume(long pid, Consumer<String> notes) {
    requireSaved(
        saves.flush(pending ->
            pending.player() == player
                && pending.lease().filter(held -> held.pid() == pid).isPresent()));
    catalogue.installed(paused(pid).game());
    allowance.quota().ifPresent(quota -> quota.requireRoom(player));
    Lease lease = store.lease(player, pid).orElseThrow(() -> noSuchGame(pid));
    try {
      // The summary is read again because the earlier holder could write until the lease.
      Summary run = paused(pid);
      Replay<?, ?> replay = replay(run);
      return playOn(
          new RunRestorer(storage, notes).lastMoment(run, replay),
          RunRestorer.rankingOf(run, replay),
          RunRestorer.pendingSaveOf(run, replay, lease));
    } catch (RuntimeException failure) {
      store.write(writer -> writer.release(lease));
      throw failure;
    }
  }

  private <S, C> Run<S, C> playOn(Playback<S, C> moment, Ranking ranking, PendingSave pending) {
    return new Run<>(
        moment.release(), moment.codec(), moment.playedMillis(), ranking, saves, pending, clock);
  }

  /** The replay of a listed run: the player's own, or one from a score table. */
  public Replay<?, ?> replay(Summary run) {
    if (!run.isRecorded()) {
      throw new Refusal("The replay of game " + run.pid() + " is no longer kept.");
    }
    return new Replay<>(
        catalogue.installed(run.game()), store.recording(run.player(), run.pid()), run.tally());
  }

  /** The replay of anybody's run, if this player may watch it. */
  public Replay<?, ?> replayOf(long owner, long pid) {
    return replay(
        store
            .find(owner, pid)
            .filter(scores()::mayWatch)
            .orElseThrow(() -> new Refusal("There is no such replay.")));
  }

  /** The replay so far of a run that is standing still, or has just finished. */
  public <S, C> Replay<S, C> replay(Run<S, C> run) {
    requireSaved(run.flush());
    if (run.isSuperseded()) {
      throw new Refusal("This game has been taken over or ended somewhere else.");
    }
    return new Replay<>(
        run.machine().installed(), store.recording(player, run.pid().orElseThrow()), run.tally());
  }

  /** Fails with the cause, unless a save has gone through. */
  public void requireSaved(boolean saved) {
    if (!saved) {
      throw new StoreFailure(StoreFailure.Kind.UNAVAILABLE, trouble().orElse("Saving has failed."));
    }
  }

  /** Ends a paused process, and says for how long that can be undone, if there is a catch. */
  public Optional<String> kill(long pid) {
    flush();
    boolean crowded = store.countKilled(player) >= KILLS_KEPT;
    if (!store.kill(player, pid)) {
      throw noSuchGame(pid);
    }
    if (allowance.quota().filter(quota -> quota.isExceededBy(player)).isPresent()) {
      return Optional.of("You are out of room, so the next game that you play erases it.");
    }
    return Optional.of("Only the last " + KILLS_KEPT + " ended games are kept.")
        .filter(_ -> crowded);
  }

  /** Gives a run a name of the player's choosing, or with nothing takes it away. */
  public void name(long pid, String typed) {
    String name = Text.printable(typed).strip();
    if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
      throw new Refusal("A game's name may have " + LONGEST_NAME + " characters.");
    }
    if (!store.name(player, pid, name)) {
      throw new Refusal("There is no game " + pid + ".");
    }
  }

  /** Erases a finished run for good, with its place in any table. */
  public void erase(long pid) {
    if (!store.erase(player, pid)) {
      throw new Refusal("There is no finished game " + pid + ".");
    }
  }

  public boolean canRevive() {
    return store.countKilled(player) > 0;
  }

  /** Undoes the latest kill that has not been undone, and gives that process's pid. */
  public long revive() {
    requireRoom();
    return store
        .revive(player)
        .orElseThrow(() -> new Refusal("There is no ended game to bring back."));
  }

  public List<Summary> paused() {
    return store.paused(player);
  }

  public Summary paused(long pid) {
    return find(pid)
        .filter(run -> run.tally().outcome() == Outcome.PLAYING)
        .orElseThrow(() -> noSuchGame(pid));
  }

  public Optional<Summary> find(long pid) {
    return store.find(player, pid);
  }

  public List<Summary> history() {
    return store.finished(player);
  }

  /** A paused game's last screen. A picture is no loss, so a damaged one is simply absent. */
  public Optional<Frame> preview(long pid) {
    try {
      return store
          .preview(player, pid)
          .map(data -> Frame.fromBytes(Size.STANDARD, Bytes.unpack(data)));
    } catch (UncheckedIOException | StoreFailure damaged) {
      return Optional.empty();
    }
  }

  private void requireRoom() {
    if (store.countPaused(player) >= MOST_PAUSED) {
      throw new Refusal(
          "You have "
              + Text.number(MOST_PAUSED)
              + " paused games, which is the limit. End one first.");
    }
  }

  private static Refusal noSuchGame(long pid) {
    return new Refusal("There is no paused game " + pid + ".");
  }
}
