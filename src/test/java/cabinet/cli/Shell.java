package cabinet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.command.CommandContext;
import cabinet.storage.DataFolder;
import cabinet.testing.Programs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs commands inside the test's own JVM, with no terminal. */
public record Shell(Path home) {
  public Programs.Result run(String... arguments) {
    return runWithInput("", arguments);
  }

  public Programs.Result runWithInput(String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    CommandContext cabinet =
        new CommandContext(
            Games::on,
            new DataFolder(home),
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            Optional::empty);
    return new Programs.Result(
        Main.run(cabinet, arguments), out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command that must succeed, with {@code --json} added, and reads what it prints. */
  public tools.jackson.databind.JsonNode json(String... arguments) {
    Programs.Result result =
        run(Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new));
    assertThat(result.status()).as(result.err()).isZero();
    return tools.jackson.databind.json.JsonMapper.shared().readTree(result.out());
  }
}
