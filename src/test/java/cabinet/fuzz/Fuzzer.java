package cabinet.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What Jazzer calls, for the parser that the property {@code parser} names. See scripts/fuzz. */
public final class Fuzzer {
  private static Parser parser;

  private Fuzzer() {}

  /** Writes each parser's seeds into a folder of its name, below the given one. */
  public static void main(String[] arguments) throws IOException {
    for (Parser each : Parser.values()) {
      Path folder = Files.createDirectories(Path.of(arguments[0], each.folder()));
      List<byte[]> seeds = each.seeds();
      for (int i = 0; i < seeds.size(); i++) {
        Files.write(folder.resolve("seed-" + i), seeds.get(i));
      }
    }
  }

  public static void fuzzerInitialize() {
    parser = Parser.valueOf(System.getProperty("parser").toUpperCase(Locale.ROOT));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    parser.feed(input);
  }
}
