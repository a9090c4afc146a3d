package cabinet.tools.calcula;

import cabinet.api.Setup;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.Ranking;
import cabinet.games.calcula.Calcula;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.kernel.Kernel;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Pupil;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Finds out who has come to play, and then opens their latest game or a new one. It asks through a
 * game that is never stored, so that the questions are the game's own and leave no empty save.
 */
public final class PupilSelection {
  private final Kernel kernel;
  private final PupilStore pupils;
  private final InstalledGame<CalculaState, CalculaCommand> installed;
  private final Setup wanted;
  private final Seed seed;
  private final Consumer<String> notes;
  private final Machine<CalculaState, CalculaCommand> prompts;

  /** Checks the options and reads the questions now, so that a mistake shows before any play. */
  public PupilSelection(
      Kernel kernel,
      PupilStore pupils,
      InstalledGame<CalculaState, CalculaCommand> installed,
      Map<String, String> options,
      Seed seed,
      Consumer<String> notes) {
    this.kernel = kernel;
    this.pupils = pupils;
    this.installed = installed;
    this.seed = seed;
    this.notes = notes;
    wanted = installed.setUp(seed.value(), options, true, notes);
    prompts = Machine.start(installed, new Setup(wanted.seed(), wanted.options(), Map.of(), true));
  }

  /** The game that asks for the name and the age. */
  Machine<CalculaState, CalculaCommand> prompts() {
    return prompts;
  }

  List<Pupil> pupils() {
    return pupils.pupils();
  }

  /** The pupil's game, once the name is known, and a new pupil's age. */
  Optional<Run<CalculaState, CalculaCommand>> openRun() {
    Pupil entered = prompts.state().pupil();
    Optional<Pupil> known = pupils.find(entered.name());
    if (known.isEmpty() && prompts.state().isEnrolling()) {
      return Optional.empty();
    }
    known
        .filter(pupil -> entered.age() != 0 && entered.age() != pupil.age())
        .ifPresent(pupil ->
            notes.accept(
                pupil.name() + " has played before, so their record sets the level, not the age."));
    return Optional.of(
        known
            .flatMap(this::latestGame)
            .map(this::resume)
            .orElseGet(() -> start(known.orElse(entered))));
  }

  private Optional<Long> latestGame(Pupil pupil) {
    return pupils.pausedRuns(pupil).stream()
        .filter(
            pid -> seed.ranking() != Ranking.SEEDED || kernel.setupOf(pid).seed() == seed.value())
        .findFirst();
  }

  @SuppressWarnings("unchecked") // Only Calcula's runs enrol these pupils.
  private Run<CalculaState, CalculaCommand> resume(long pid) {
    Run<CalculaState, CalculaCommand> run =
        (Run<CalculaState, CalculaCommand>) kernel.resume(pid, notes);
    if (!wanted.text(Calcula.SKILLS).isEmpty() || !wanted.files().isEmpty()) {
      play(
          run, new CalculaCommand.Assign(Syllabus.of(wanted.text(Calcula.SKILLS), wanted.files())));
    }
    return run;
  }

  /** The age is said rather than set, so that all of a pupil's games share one score table. */
  private Run<CalculaState, CalculaCommand> start(Pupil pupil) {
    Map<String, String> options = new TreeMap<>(wanted.options());
    options.put(Calcula.PUPIL.key(), pupil.name());
    options.remove(Calcula.AGE.key());
    // The file has been read, and may be a pipe that cannot be read again.
    InstalledGame<CalculaState, CalculaCommand> loaded =
        installed.reading((_, _) -> wanted.files());
    Run<CalculaState, CalculaCommand> run = kernel.start(loaded, options, seed, notes);
    if (run.machine().state().isEnrolling()) {
      play(run, new CalculaCommand.Say(Integer.toString(pupil.age())));
    }
    return run;
  }

  private static void play(Run<CalculaState, CalculaCommand> run, CalculaCommand command) {
    run.machine().give(command);
    run.step(_ -> {});
  }
}
