package cabinet.cli;

import cabinet.api.Refusal;
import cabinet.command.CommandContext;

/** Where Cabinet starts. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    try {
      System.exit(run(CommandContext.ofThisProcess(Games::on), arguments));
    } catch (Refusal noDataFolder) {
      System.err.println("cabinet: " + noDataFolder.getMessage());
      System.exit(1);
    }
  }

  /** Does what the arguments ask, and returns the exit status. */
  public static int run(CommandContext context, String... arguments) {
    try (context) {
      if (arguments.length > 0) {
        return Commands.run(context, arguments);
      }
      // The bare command keeps clear of the command-line library, which takes long to start.
      context.console().openStartScreen();
      return 0;
    } catch (Refusal refusal) {
      return context.refuse(refusal);
    } catch (OutOfMemoryError exhausted) {
      return context.refuse(new Refusal("There is not enough memory for that.", exhausted));
    }
  }
}
