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

  /** How many of the latest kills can be undone. */
  public static final int KILLS_KEPT = 100;

  private final Catalogue catalogue;
  private final Store store;
  private final Scribe scribe;
  private final long player;
  private final InstantSource clock;
  private final Allowance allowance;

  public Kernel(Catalogue catalogue, Store store, Scribe scribe, long player, InstantSource clock) {
    this(catalogue, store, scribe, player, clock, Allowance.UNLIMITED);
  }

  private Kernel(
      Catalogue catalogue,
      Store store,
      Scribe scribe,
      long player,
      InstantSource clock,
      Allowance allowance) {
    this.allowance = allowance;
    this.catalogue = catalogue;
    this.store = store;
    this.scribe = scribe;
    this.player = player;
    this.clock = clock;
  }

  /** This kernel under a host's limits. */
  public Kernel within(Allowance limits) {
    return new Kernel(catalogue, store, scribe, player, clock, limits);
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  /** Waits until all of this player's play is on disk, and says whether it got there. */
  public boolean flush() {
    return scribe.flush(journal -> journal.player() == player);
  }

  /** Why some of this player's play is not on disk, while that is so. */
  public Optional<String> trouble() {
    return scribe.trouble(player);
  }

  public Settings settings() {
    return new Settings(store, player);
  }

  public Register register() {
    return store.register(player);
  }

  /** How one of the player's runs began. */
  public Setup setupOf(long pid) {
    return Film.setupOf(store.recording(player, pid));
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
    Journal journal =
        newJournal(
            cartridge,
            Table.of(cartridge.game().description(), setup, seed),
            new Tape(Codec.encode(setup)),
            List.of());
    return new Run<>(
        machine,
        new Codec<>(cartridge, Map.of()),
        0,
        seed.ranking() == Ranking.RANKED ? allowance.ranking() : seed.ranking(),
        scribe,
        journal,
        register(),
        clock);
  }

  /**
   * Starts a new process from a moment of a film, which stays as it was. It shows what is to come
   * in any unfinished game with the same dice, so those are no longer ranked.
   */
  public <S, C> Run<S, C> fork(Playback<S, C> moment, Ranking ranking) {
    Film<S, C> film = moment.film();
    Table table = Table.of(film.cartridge().game().description(), film.setup(), Seed.chosen(0));
    return playOn(
        moment,
        ranking,
        newJournal(
            film.cartridge(),
            table,
            Tape.copyOf(film.recording(), moment.machine().ticks()),
            rankedTwinsOf(film)));
  }

  private List<Long> rankedTwinsOf(Film<?, ?> film) {
    long seed = film.setup().seed();
    try {
      return store.unfinished(player, film.cartridge().id()).stream()
          .filter(run -> run.tally().ranking() == Ranking.RANKED && hasSeed(run, seed))
          .map(Summary::pid)
          .toList();
    } catch (StoreFailure unreadable) {
      return List.of();
    }
  }

  private boolean hasSeed(Summary run, long seed) {
    try {
      return setupOf(run.pid()).seed() == seed;
    } catch (Refusal damaged) {
      return false;
    }
  }

  /** The journal of a new process, if there is room for one or the store cannot say. */
  private Journal newJournal(
      Cartridge<?, ?> cartridge, Table table, Recording past, List<Long> foresees) {
    if (scribe.isFull()) {
      throw new Refusal("Too much play is waiting to be saved. " + scribe.trouble().orElse(""));
    }
    try {
      requireRoom();
      allowance.requireStorage().run();
    } catch (StoreFailure failure) {
      if (failure.isPermanent()) {
        throw failure;
      }
    }
    return new Journal(new Birth(player, cartridge.id(), table, past, foresees));
  }

  /** Resumes a process, taking it over if it is in play elsewhere. */
  public Run<?, ?> resume(long pid, Consumer<String> notes) {
    requireSaved(
        scribe.flush(journal ->
            journal.player() == player
                && journal.claim().filter(held -> held.pid() == pid).isPresent()));
    catalogue.installed(paused(pid).game());
    allowance.requireStorage().run();
    Claim claim = store.claim(player, pid).orElseThrow(() -> noSuchGame(pid));
    try {
      // The summary is read again because the earlier holder could write until the claim.
      Summary run = paused(pid);
      return restore(run, film(run), claim, notes);
    } catch (RuntimeException failure) {
      store.write(writer -> writer.release(claim));
      throw failure;
    }
  }

  private <S, C> Run<S, C> restore(
      Summary run, Film<S, C> film, Claim claim, Consumer<String> notes) {
    Playback<S, C> end = endOf(film);
    boolean sameRules = run.rules() == film.cartridge().description().rules();
    boolean whole = end.machine().ticks() == film.ticks();
    if (end.foundDamage()
        || (sameRules && !(whole && end.machine().status().score() == run.tally().score()))) {
      notes.accept(
          "This save was damaged; it was "
              + (whole ? "rebuilt from" : "put back to")
              + " an earlier snapshot.");
    } else if (!whole) {
      notes.accept("The rules have changed, so this game goes on from its last snapshot.");
    }
    Tape start = new Tape(film.recording().setup());
    start.addParts(film.recording().parts());
    Ranking ranking = film.tally().ranking();
    return playOn(
        end,
        sameRules ? ranking : ranking.or(Ranking.RULES_CHANGED),
        new Journal(
            new Birth(player, run.game(), run.table(), start, List.of()), claim, film.ticks()));
  }

  /** What looks like a damaged save may be a whole one that a damaged index hides. */
  private <S, C> Playback<S, C> endOf(Film<S, C> film) {
    try {
      Playback<S, C> end = new Playback<>(film, film.ticks());
      if (!end.foundDamage() || !store.inspect(Store.Depth.EVERYTHING)) {
        return end;
      }
    } catch (Refusal refusal) {
      if (!store.inspect(Store.Depth.EVERYTHING)) {
        throw refusal;
      }
    }
    return new Playback<>(film, film.ticks());
  }

  private <S, C> Run<S, C> playOn(Playback<S, C> moment, Ranking ranking, Journal journal) {
    return new Run<>(
        moment.machine(),
        moment.codec(),
        moment.playedMillis(),
        ranking,
        scribe,
        journal,
        register(),
        clock);
  }

  /** The film of a listed run: the player's own, or one from a score table. */
  public Film<?, ?> film(Summary run) {
    if (!run.isRecorded()) {
      throw new Refusal("The replay of game " + run.pid() + " is no longer kept.");
    }
    return new Film<>(
        catalogue.installed(run.game()), store.recording(run.player(), run.pid()), run.tally());
  }

  /** The film so far of a run that is standing still, or has just finished. */
  public <S, C> Film<S, C> film(Run<S, C> run) {
    requireSaved(run.flush());
    if (run.isSuperseded()) {
      throw new Refusal("This game has been taken over or ended somewhere else.");
    }
    return new Film<>(
        run.machine().cartridge(), store.recording(player, run.pid().orElseThrow()), run.tally());
  }

  private void requireSaved(boolean saved) {
    if (!saved) {
      throw new Refusal(trouble().orElse("Saving has failed."));
    }
  }

  /** Ends a paused process, and says for how long that can be undone, if there is a catch. */
  public Optional<String> kill(long pid) {
    flush();
    boolean crowded = store.countKilled(player) >= KILLS_KEPT;
    if (!store.kill(player, pid)) {
      throw noSuchGame(pid);
    }
    if (allowance.isOutOfRoom().getAsBoolean()) {
      return Optional.of("You are out of room, so the next game that you play erases it.");
    }
    return Optional.of("Only the last " + KILLS_KEPT + " ended games are kept.")
        .filter(_ -> crowded);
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

  /** A game's tables. Everybody shares them, unless the game is personal. */
  public List<ScoreTable> scores(String game) {
    return ScoreTable.group(
        catalogue.installed(game).isPersonal()
            ? store.best(game, PLACES, player)
            : store.best(game, PLACES));
  }

  /** The one table in which a run competes, unless that is empty. */
  public Optional<ScoreTable> tableOf(Summary run) {
    return ScoreTable.group(store.rivals(run, PLACES, catalogue.installed(run.game()).isPersonal()))
        .stream()
        .findFirst();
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
    try {
      return store.takeNotice(player);
    } catch (StoreFailure failure) {
      // It waits in the store until that works again.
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
