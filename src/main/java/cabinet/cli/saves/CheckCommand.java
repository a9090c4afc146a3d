package cabinet.cli.saves;

import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.JsonOutput;
import cabinet.command.ProgressBar;
import cabinet.command.TextTable;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Summary;
import cabinet.kernel.saving.SaveCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Check the saves file and every save in it. Damage to the file is repaired.",
    footer = {"", "The status is 1 if anything was bad.", "", "Example:", "  cabinet check"})
public final class CheckCommand implements Callable<Integer> {
  private record Json(int checked, int skipped, String notice, List<BadJson> bad) {}

  private record BadJson(long player, long pid, String game, String fault) {}

  private record Finding(Summary run, String fault) {}

  private final CommandContext context;

  @Option(names = "--json", description = "Print one object instead.")
  boolean json;

  public CheckCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    boolean repaired = context.store().inspect(KernelStorage.Depth.EVERYTHING);
    Optional<String> notice =
        context
            .kernel()
            .settings()
            .takeNotice()
            .or(() ->
                Optional.of(
                        "The saves file was damaged, and has been rebuilt. The host's log says what was lost.")
                    .filter(_ -> repaired));
    SaveCheck check = new SaveCheck(context.kernel().catalogue(), context.store().runs());
    List<Summary> all =
        context.store().accounts().players().stream()
            .flatMap(player -> check.runsOf(player.id()).stream())
            .toList();
    List<Summary> runs = all.stream().filter(check::canCheck).toList();
    List<Finding> bad = new ArrayList<>();
    try (ProgressBar bar = new ProgressBar(context.err(), "Checking")) {
      for (int i = 0; i < runs.size(); i++) {
        Summary run = runs.get(i);
        check.faultOf(run).ifPresent(fault -> bad.add(new Finding(run, fault)));
        bar.accept((i + 1.0) / runs.size());
      }
    }
    notice.ifPresent(context::tell);
    print(runs.size(), all.size() - runs.size(), bad, notice);
    return bad.isEmpty() && notice.isEmpty() ? 0 : 1;
  }

  private void print(int checked, int skipped, List<Finding> bad, Optional<String> notice) {
    if (json) {
      JsonOutput.print(
          context.out(),
          new Json(
              checked,
              skipped,
              notice.orElse(""),
              bad.stream()
                  .map(found ->
                      new BadJson(
                          found.run().player(),
                          found.run().pid(),
                          found.run().game(),
                          found.fault()))
                  .toList()));
      return;
    }
    if (!bad.isEmpty()) {
      context
          .out()
          .print(
              TextTable.of(
                  List.of(
                      TextTable.words("PLAYER", found -> found.run().playerName()),
                      RunColumns.PID.of(Finding::run),
                      RunColumns.GAME.of(Finding::run),
                      TextTable.words("FAULT", Finding::fault)),
                  bad));
    }
    context
        .out()
        .println(
            "Checked "
                + Text.count(checked, "save")
                + ": "
                + (bad.isEmpty() ? "none" : Text.number(bad.size()))
                + " bad."
                + (skipped > 0
                    ? " Not checked, being in play or of a game that is not installed: "
                        + Text.number(skipped)
                        + "."
                    : ""));
  }
}
