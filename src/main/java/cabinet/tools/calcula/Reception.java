package cabinet.tools.calcula;

import cabinet.api.Pupil;
import cabinet.api.Setup;
import cabinet.games.calcula.Calcula;
import cabinet.games.calcula.Deed;
import cabinet.games.calcula.Quest;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Kernel;
import cabinet.kernel.Machine;
import cabinet.kernel.Ranking;
import cabinet.kernel.Run;
import cabinet.kernel.Seed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Finds out who has come to play, and then opens their latest game or a new one. It asks through a
 * game that is never stored, so that the questions are the game's own and leave no empty save.
 */
public final class Reception {
  private final Kernel kernel;
  private final Cartridge<Quest, Deed> cartridge;
  private final Setup wanted;
  private final Seed seed;
  private final Consumer<String> notes;
  private final Machine<Quest, Deed> desk;

  /** Checks the options and reads the questions now, so that a mistake shows before any play. */
  public Reception(
      Kernel kernel,
      Cartridge<Quest, Deed> cartridge,
      Map<String, String> options,
      Seed seed,
      Consumer<String> notes) {
    this.kernel = kernel;
    this.cartridge = cartridge;
    this.seed = seed;
    this.notes = notes;
    wanted = cartridge.setUp(seed.value(), options, true, notes);
    desk = Machine.start(cartridge, new Setup(wanted.seed(), wanted.options(), Map.of(), true));
  }

  /** The game that asks for the name and the age. */
  Machine<Quest, Deed> desk() {
    return desk;
  }

  List<Pupil> pupils() {
    return kernel.register().pupils();
  }

  /** The pupil's game, once the desk has heard enough. */
  Optional<Run<Quest, Deed>> admit() {
    Pupil visitor = desk.state().pupil();
    Optional<Pupil> known = kernel.register().find(visitor.name());
    if (known.isEmpty() && desk.state().isEnrolling()) {
      return Optional.empty();
    }
    known
        .filter(pupil -> visitor.age() != 0 && visitor.age() != pupil.age())
        .ifPresent(pupil ->
            notes.accept(
                pupil.name() + " has played before, so their record sets the level, not the age."));
    return Optional.of(
        known
            .flatMap(this::latestGame)
            .map(this::resume)
            .orElseGet(() -> start(known.orElse(visitor))));
  }

  private Optional<Long> latestGame(Pupil pupil) {
    return kernel.register().pausedRuns(pupil).stream()
        .filter(
            pid -> seed.ranking() != Ranking.SEEDED || kernel.setupOf(pid).seed() == seed.value())
        .findFirst();
  }

  @SuppressWarnings("unchecked") // Only Calcula's runs enrol these pupils.
  private Run<Quest, Deed> resume(long pid) {
    Run<Quest, Deed> run = (Run<Quest, Deed>) kernel.resume(pid, notes);
    if (!wanted.text(Calcula.SKILLS).isEmpty() || !wanted.files().isEmpty()) {
      play(run, new Deed.Assign(Syllabus.of(wanted.text(Calcula.SKILLS), wanted.files())));
    }
    return run;
  }

  /** The age is said rather than set, so that all of a pupil's games share one score table. */
  private Run<Quest, Deed> start(Pupil pupil) {
    Map<String, String> options = new TreeMap<>(wanted.options());
    options.put(Calcula.PUPIL.key(), pupil.name());
    options.remove(Calcula.AGE.key());
    // The file has been read, and may be a pipe that cannot be read again.
    Cartridge<Quest, Deed> loaded =
        Cartridge.of(cartridge.game(), (_, _) -> wanted.files()).briefedBy(cartridge.briefing());
    Run<Quest, Deed> run = kernel.start(loaded, options, seed, notes);
    if (run.machine().state().isEnrolling()) {
      play(run, new Deed.Say(Integer.toString(pupil.age())));
    }
    return run;
  }

  private static void play(Run<Quest, Deed> run, Deed deed) {
    run.machine().give(deed);
    run.step(_ -> {});
  }
}
