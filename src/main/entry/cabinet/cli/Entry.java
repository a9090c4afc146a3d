package cabinet.cli;

/**
 * The jar's main class. It alone is compiled for Java 8, so that an old Java can explain itself.
 */
public final class Entry {
  private static final int NEEDED = 25;

  private Entry() {}

  public static void main(String[] arguments) {
    // Java 8 calls itself 1.8.
    String version = System.getProperty("java.specification.version").replace("1.", "");
    if (Integer.parseInt(version) < NEEDED) {
      System.err.println(
          "cabinet: This is Java " + version + ", and Cabinet needs Java " + NEEDED + " or later.");
      System.exit(1);
    }
    Main.main(arguments);
  }
}
