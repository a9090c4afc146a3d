package cabinet.cli;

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
final class KillCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(paramLabel = "PID", description = "Its number, as cabinet ps lists them.")
  long pid;

  KillCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    Kernel kernel = cabinet.kernel();
    String title = kernel.catalogue().titleOf(kernel.paused(pid).game());
    Optional<String> limit = kernel.kill(pid);
    cabinet.tell("Ended " + pid + ": " + title + limit.map(text -> ". " + text).orElse(""));
  }
}
