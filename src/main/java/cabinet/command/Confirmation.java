package cabinet.command;

import cabinet.api.Refusal;
import picocli.CommandLine.Option;

/** The question before something drastic, and the option that answers it beforehand. */
public final class Confirmation {
  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask first.")
  boolean given;

  public void require(CommandContext context, String question) {
    if (!given) {
      context.tell(question + " (yes or no)");
      if (!context.readLine().orElse("").strip().matches("(?i)y(es)?")) {
        throw new Refusal("Nothing was changed. Answer yes, or give --yes.");
      }
    }
  }
}
