package cabinet.cli;

import cabinet.api.Refusal;

/** Where Cabinet starts. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    try {
      System.exit(run(Cabinet.ofThisProcess(), arguments));
    } catch (Refusal noDataFolder) {
      System.err.println("cabinet: " + noDataFolder.getMessage());
      System.exit(1);
    }
  }

  /** Does what the arguments ask, and returns the exit status. */
  static int run(Cabinet cabinet, String... arguments) {
    try (cabinet) {
      if (arguments.length > 0) {
        return Commands.run(cabinet, arguments);
      }
      // The bare command keeps clear of the command-line library, which takes long to start.
      cabinet.openConsole();
      return 0;
    } catch (Refusal refusal) {
      return cabinet.refuse(refusal);
    } catch (OutOfMemoryError exhausted) {
      return cabinet.refuse(new Refusal("There is not enough memory for that.", exhausted));
    }
  }
}
