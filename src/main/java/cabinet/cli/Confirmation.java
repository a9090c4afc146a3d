package cabinet.cli;

import cabinet.api.Refusal;
import picocli.CommandLine.Option;

/** The question before something drastic, and the option that answers it beforehand. */
final class Confirmation {
  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask first.")
  boolean given;

  void require(Cabinet cabinet, String question) {
    if (!given) {
      cabinet.tell(question + " (yes or no)");
      if (!cabinet.readLine().orElse("").strip().matches("(?i)y(es)?")) {
        throw new Refusal("Nothing was changed. Answer yes, or give --yes.");
      }
    }
  }
}
