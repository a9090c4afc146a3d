package cabinet.cli.play;

import cabinet.command.CommandContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Resume a paused game.",
    footer = {"", "Example:", "  cabinet resume 3"})
public final class ResumeCommand implements Runnable {
  private final CommandContext context;

  @Parameters(paramLabel = "PID", description = "Its number, as cabinet ps lists them.")
  long pid;

  public ResumeCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.kernel().paused(pid);
    context.console().show(navigator -> navigator.resume(pid, navigator.openStartScreen()));
  }
}
