package cabinet.cli;

import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.games.calcula.Deed;
import cabinet.games.calcula.Enrolment;
import cabinet.games.calcula.Quest;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.kernel.Misuse;
import cabinet.kernel.Run;
import cabinet.kernel.Seed;
import cabinet.terminal.LocalTerminal;
import cabinet.tools.calcula.LineMode;
import cabinet.tools.calcula.Reception;
import cabinet.tools.calcula.ReceptionScreen;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Play Calcula, the maths adventure. It goes on with the pupil's latest game.",
    footer = {
      "",
      "Examples:",
      "  cabinet calcula",
      "  cabinet calcula --plain --pupil Ada --age 8 --skills 7,8"
    })
final class CalculaCommand implements Runnable {
  private final Cabinet cabinet;

  @Option(
      names = "--plain",
      description = "Play line by line, as happens when there is no terminal.")
  boolean plain;

  @Option(
      names = "--pupil",
      paramLabel = "NAME",
      description = "Who is playing. Without it, you are asked.")
  String pupil = "";

  @Option(
      names = "--age",
      paramLabel = "N",
      description = "A new pupil's age, which picks the first questions.")
  String age = "";

  @Option(
      names = "--skills",
      paramLabel = "LIST",
      description = "Ask only these skills, such as 1,4,7-9. 'all' lifts that again.")
  String skills = "";

  @Option(
      names = "--questions",
      paramLabel = "FILE",
      description = "Ask your own questions, from a spreadsheet saved as CSV.")
  String questions = "";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same world. Another seed starts another game.")
  @Nullable Long seed;

  /** Why saving last failed, so that a lasting failure is told only once. */
  private Optional<String> trouble = Optional.empty();

  private CalculaCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  static CommandLine withSubcommands(Cabinet cabinet) {
    return new CommandLine(new CalculaCommand(cabinet))
        .addSubcommand("skills", new CalculaSkillsCommand(cabinet))
        .addSubcommand("pupils", new CalculaPupilsCommand(cabinet))
        .addSubcommand("report", new CalculaReportCommand(cabinet))
        .addSubcommand("worksheet", new CalculaWorksheetCommand(cabinet));
  }

  /** Runs a check of what was typed on the command line, where a mistake is wrong usage. */
  static <T> T asUsage(Supplier<T> check) {
    try {
      return check.get();
    } catch (Refusal refusal) {
      throw new Misuse(refusal.getMessage());
    }
  }

  @Override
  public void run() {
    asUsage(() -> Syllabus.of(skills, Map.of()));
    String name = pupil.isEmpty() ? "" : asUsage(() -> Enrolment.checkName(pupil));
    Map<String, String> options =
        Map.of("pupil", name, "age", age, "skills", skills, "questions", questions);
    cabinet.awaitUpgrade();
    Reception reception =
        new Reception(
            cabinet.kernel(), Games.CALCULA, options, Seed.chosenOrRandom(seed), cabinet::tell);
    Optional<LocalTerminal> terminal = plain ? Optional.empty() : cabinet.terminalIfAny();
    terminal
        .map(screen -> playOn(screen, reception))
        .orElseGet(() -> playByLine(reception))
        .ifPresent(this::sayGoodbye);
  }

  private Optional<Run<Quest, Deed>> playOn(LocalTerminal terminal, Reception reception) {
    List<Supplier<Run<Quest, Deed>>> sittings = new ArrayList<>();
    cabinet.host(
        terminal,
        arcade ->
            ReceptionScreen.open(
                arcade, reception, run -> sittings.add(arcade.playAlone(run, Size.STANDARD))));
    Optional<Run<Quest, Deed>> played = sittings.stream().findFirst().map(Supplier::get);
    played
        .map(run -> run.machine().status())
        .filter(Status::isOver)
        .ifPresent(status -> cabinet.out().println(status.remark()));
    return played;
  }

  private Optional<Run<Quest, Deed>> playByLine(Reception reception) {
    LineMode lines = new LineMode(cabinet::readLine, cabinet.out());
    Optional<Run<Quest, Deed>> played = lines.receive(reception);
    if (played.isPresent()) {
      lines.play(played.get(), this::tellNewTrouble);
      if (played.get().isSuperseded()) {
        throw new Refusal(
            "This game was taken over or ended somewhere else, so it has stopped here.");
      }
      cabinet.requireSaved();
    }
    return played;
  }

  private void tellNewTrouble() {
    Optional<String> now = cabinet.kernel().trouble();
    if (!now.equals(trouble)) {
      cabinet.tell(now.map(cause -> "Not saved yet. " + cause).orElse("Saving works again."));
    }
    trouble = now;
  }

  private void sayGoodbye(Run<Quest, Deed> run) {
    if (!run.machine().status().isOver() && !run.isSuperseded()) {
      cabinet.tell(
          "Saved. Run cabinet calcula again, as "
              + run.machine().state().pupil().name()
              + ", to go on.");
    }
  }
}
