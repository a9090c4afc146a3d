package cabinet.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs real programs for end-to-end tests. */
public final class Programs {
  public static final String CABINET = Path.of("cabinet").toAbsolutePath().toString();

  /** Only a broken program takes this long, however busy the machine. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private static boolean built;

  public record Result(int status, String out, String err) {}

  private Programs() {}

  /** Builds {@code ./cabinet} once, so that no test waits for that or sees its progress line. */
  public static synchronized void build() {
    if (!built) {
      Result result = run(new ProcessBuilder(CABINET, "games"));
      assertThat(result.status()).as(result.err()).isZero();
      built = true;
    }
  }

  /** The folder of the current build, which is laid out as the package is. */
  public static Path buildFolder() throws IOException {
    build();
    return Path.of(Files.readString(Path.of("target/builds/stamp")).strip());
  }

  /** The real {@code ./cabinet} with its saves in the given folder, ready to start. */
  public static ProcessBuilder cabinet(Path home, String... arguments) {
    build();
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of(CABINET), Stream.of(arguments)).toList());
    builder.environment().put("CABINET_HOME", home.toString());
    return builder;
  }

  public static Result run(ProcessBuilder builder) {
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      CompletableFuture<String> err =
          CompletableFuture.supplyAsync(
              () -> text(process.getErrorStream()), Thread.ofVirtual()::start);
      String out = text(process.getInputStream());
      return new Result(process.onExit().join().exitValue(), out, err.join());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Looks again and again until the value is as wanted, and returns it. */
  public static <T> T await(String what, Supplier<T> look, Predicate<T> wanted) {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      T value = look.get();
      if (wanted.test(value)) {
        return value;
      }
      if (System.nanoTime() > end) {
        throw new AssertionError("Waited in vain for " + what + ". Last seen:\n" + value);
      }
      java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
    }
  }

  private static String text(InputStream stream) {
    try {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
