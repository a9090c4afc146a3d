package cabinet.cli.saves;

import cabinet.command.CommandContext;
import cabinet.kernel.Kernel;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "End a paused game.",
    footer = {
      "",
      "Typing u on the starting screen brings it back, while it is one of the last "
          + Kernel.KILLS_KEPT
          + ".",
      "",
      "Example:",
      "  cabinet kill 3"
    })
public final class KillCommand implements Runnable {
  private final CommandContext context;

  @Parameters(paramLabel = "PID", description = "Its number, as cabinet ps lists them.")
  long pid;

  public KillCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Kernel kernel = context.kernel();
    String title = kernel.catalogue().titleOf(kernel.paused(pid).game());
    Optional<String> limit = kernel.kill(pid);
    context.tell("Ended " + pid + ": " + title + limit.map(text -> ". " + text).orElse(""));
  }
}
