package cabinet.tools.calcula.commands;

import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.command.CommandContext;
import cabinet.engine.UsageError;
import cabinet.frontend.terminal.LocalTerminal;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.EnrolmentRules;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.tools.calcula.InstalledCalcula;
import cabinet.tools.calcula.LineMode;
import cabinet.tools.calcula.PupilSelection;
import cabinet.tools.calcula.PupilSelectionScreen;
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
public final class PlayCalculaCommand implements Runnable {
  private final CommandContext context;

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

  private PlayCalculaCommand(CommandContext context) {
    this.context = context;
  }

  public static CommandLine withSubcommands(CommandContext context) {
    return new CommandLine(new PlayCalculaCommand(context))
        .addSubcommand("skills", new SkillsCommand(context))
        .addSubcommand("pupils", new PupilsCommand(context))
        .addSubcommand("report", new ReportCommand(context))
        .addSubcommand("worksheet", new WorksheetCommand(context));
  }

  /** Runs a check of what was typed on the command line, where a mistake is wrong usage. */
  public static <T> T asUsage(Supplier<T> check) {
    try {
      return check.get();
    } catch (Refusal refusal) {
      throw new UsageError(refusal.getMessage());
    }
  }

  @Override
  public void run() {
    asUsage(() -> Syllabus.of(skills, Map.of()));
    String name = pupil.isEmpty() ? "" : asUsage(() -> EnrolmentRules.checkName(pupil));
    Map<String, String> options =
        Map.of("pupil", name, "age", age, "skills", skills, "questions", questions);
    context.awaitUpgrade();
    PupilSelection selection =
        new PupilSelection(
            context.kernel(),
            context.store().pupils(context.kernel().player()),
            InstalledCalcula.on(context.store()),
            options,
            Seed.chosenOrRandom(seed),
            context::tell);
    Optional<LocalTerminal> terminal = plain ? Optional.empty() : context.terminalIfAny();
    terminal
        .map(screen -> playOn(screen, selection))
        .orElseGet(() -> playByLine(selection))
        .ifPresent(this::sayGoodbye);
  }

  private Optional<Run<CalculaState, CalculaCommand>> playOn(
      LocalTerminal terminal, PupilSelection selection) {
    List<Supplier<Run<CalculaState, CalculaCommand>>> sittings = new ArrayList<>();
    context
        .console()
        .show(
            terminal,
            navigator ->
                PupilSelectionScreen.open(
                    navigator,
                    selection,
                    run -> sittings.add(navigator.playAlone(run, Size.STANDARD))));
    Optional<Run<CalculaState, CalculaCommand>> played =
        sittings.stream().findFirst().map(Supplier::get);
    played
        .map(run -> run.machine().status())
        .filter(Status::isOver)
        .ifPresent(status -> context.out().println(status.remark()));
    return played;
  }

  private Optional<Run<CalculaState, CalculaCommand>> playByLine(PupilSelection selection) {
    LineMode lines = new LineMode(context::readLine, context.out());
    Optional<Run<CalculaState, CalculaCommand>> played = lines.openRun(selection);
    if (played.isPresent()) {
      lines.play(played.get(), this::tellNewTrouble);
      if (played.get().isSuperseded()) {
        throw new Refusal(
            "This game was taken over or ended somewhere else, so it has stopped here.");
      }
      context.requireSaved();
    }
    return played;
  }

  private void tellNewTrouble() {
    Optional<String> now = context.kernel().trouble();
    if (!now.equals(trouble)) {
      context.tell(now.map(cause -> "Not saved yet. " + cause).orElse("Saving works again."));
    }
    trouble = now;
  }

  private void sayGoodbye(Run<CalculaState, CalculaCommand> run) {
    if (!run.machine().status().isOver() && !run.isSuperseded()) {
      context.tell(
          "Saved. Run cabinet calcula again, as "
              + run.machine().state().pupil().name()
              + ", to go on.");
    }
  }
}
