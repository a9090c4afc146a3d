package cabinet.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Resume a paused game.",
    footer = {"", "Example:", "  cabinet resume 3"})
final class ResumeCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(paramLabel = "PID", description = "Its number, as cabinet ps lists them.")
  long pid;

  ResumeCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    cabinet.kernel().paused(pid);
    cabinet.host(cabinet.terminal(), arcade -> arcade.resume(pid, arcade.openStartScreen()));
  }
}
