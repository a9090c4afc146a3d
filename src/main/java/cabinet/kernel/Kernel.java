package cabinet.kernel;

import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.api.Text;
import cabinet.frame.Frame;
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

  /** How many runs a score table shows. */
  public static final int PLACES = 10;

  private final Catalogue catalogue;
  private final Store store;
  private final Scribe scribe;
  private final long player;
  private final InstantSource clock;

  public Kernel(Catalogue catalogue, Store store, Scribe scribe, long player, InstantSource clock) {
    this.catalogue = catalogue;
    this.store = store;
    this.scribe = scribe;
    this.player = player;
    this.clock = clock;
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  public Scribe scribe() {
    return scribe;
  }

  public Settings settings() {
    return new Settings(store, player);
  }

  public Register register() {
    return store.register(player);
  }

  /** How one of the player's runs began. */
  public Setup setupOf(long pid) {
    return Codec.decodeSetup(store.recording(player, pid).setup());
  }

  /**
   * Starts a new process. It plays even while the disk fails, and is stored as soon as it can be.
   */
  public <S, C> Run<S, C> start(
      Cartridge<S, C> cartridge, Map<String, String> options, Seed seed, Consumer<String> notes) {
    return start(cartridge, cartridge.setUp(seed.value(), options, true, notes), seed);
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

  private <S, C> Run<S, C> start(Cartridge<S, C> cartridge, Setup setup, Seed seed) {
    Machine<S, C> machine = Machine.start(cartridge, setup);
    try {
      requireRoom();
    } catch (StoreFailure failure) {
      if (failure.isPermanent()) {
        throw failure;
      }
    }
    Table table = Table.of(cartridge.description(), setup, seed);
    Journal journal = new Journal(new Birth(player, cartridge.id(), table, Codec.encode(setup)));
    Tally nothingYet = new Tally(0, 0, 0, Outcome.PLAYING, seed.ranking());
    return new Run<>(
        machine, new Codec<>(cartridge, Map.of()), nothingYet, scribe, journal, register(), clock);
  }

  /** Resumes a process, taking it over if it is in play elsewhere. */
  public Run<?, ?> resume(long pid, Consumer<String> notes) {
    if (!scribe.flush()) {
      throw new Refusal(scribe.trouble().orElse("Saving has failed."));
    }
    String game = paused(pid).game();
    Cartridge<?, ?> cartridge =
        catalogue
            .find(game)
            .orElseThrow(
                () -> new Refusal("The game '" + game + "' is not installed. Its saves are kept."));
    Claim claim = store.claim(player, pid).orElseThrow(() -> noSuchGame(pid));
    try {
      // The summary is read again because the earlier holder could write until the claim.
      return restore(cartridge, claim, paused(pid).tally(), notes);
    } catch (RuntimeException failure) {
      store.release(claim);
      throw failure;
    }
  }

  private <S, C> Run<S, C> restore(
      Cartridge<S, C> cartridge, Claim claim, Tally soFar, Consumer<String> notes) {
    Playback<S, C> playback = new Playback<>(cartridge, store.recording(player, claim.pid()));
    Machine<S, C> machine = playback.seek(soFar.ticks());
    boolean whole = machine.ticks() == soFar.ticks();
    if (playback.foundDamage()) {
      notes.accept(
          "This save was damaged; it was "
              + (whole ? "rebuilt from" : "put back to")
              + " an earlier snapshot.");
    } else if (!whole) {
      notes.accept("The rules have changed, so this game goes on from its last snapshot.");
    }
    return new Run<>(
        machine, playback.codec(), soFar, scribe, new Journal(claim), register(), clock);
  }

  public void kill(long pid) {
    scribe.flush();
    if (!store.kill(player, pid)) {
      throw noSuchGame(pid);
    }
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

  public List<ScoreTable> scores(String game) {
    return ScoreTable.group(store.best(game, PLACES));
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

  /** What the store has had to do unasked, such as setting a damaged file aside. */
  public Optional<String> takeNotice() {
    return store.takeNotice();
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
