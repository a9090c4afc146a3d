package cabinet.cli.hosting;

import cabinet.api.Size;
import cabinet.engine.UsageError;
import cabinet.host.Limits;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** The limits of {@code cabinet serve}. The presets fit a school behind one address. */
final class LimitOptions {
  @Option(
      names = "--max-connections",
      paramLabel = "N",
      description = "Connections in all (default: 12000).")
  int connections = 12_000;

  @Option(
      names = "--max-per-address",
      paramLabel = "N",
      description = "Connections from one address (default: 1500).")
  int perAddress = 1500;

  @Option(
      names = "--login-seconds",
      paramLabel = "N",
      description = "Time to log in (default: 30).")
  int login = 30;

  @Option(
      names = "--idle-seconds",
      paramLabel = "N",
      description = "Time with no input (default: 1800).")
  int idle = 1800;

  @Option(
      names = "--stall-seconds",
      paramLabel = "N",
      description = "Time for which a client may stop reading (default: 30).")
  int stall = 30;

  @Option(
      names = "--max-message",
      paramLabel = "BYTES",
      description = "Input at one time (default: 4096).")
  int message = 4096;

  @Option(
      names = "--max-input-rate",
      paramLabel = "N",
      description = "Inputs a second, over five seconds (default: 300).")
  int rate = 300;

  @Option(
      names = "--max-screen",
      paramLabel = "COLUMNSxROWS",
      description = "A larger terminal is taken as this (default: 240x80).")
  String screen = "240x80";

  @Option(
      names = "--max-new-players",
      paramLabel = "N",
      description = "New players an hour (default: 1500).")
  int newPlayers = 1500;

  @Option(
      names = "--max-storage",
      paramLabel = "MIB",
      description = "Saves and replays for each player (default: 100).")
  double storage = 100;

  Limits limits() {
    Matcher size = Pattern.compile("([0-9]{2,3})[xX]([0-9]{2,3})").matcher(screen);
    Size largest =
        size.matches()
            ? new Size(Integer.parseInt(size.group(2)), Integer.parseInt(size.group(1)))
            : new Size(0, 0);
    if (!largest.holds(Size.STANDARD)) {
      throw new UsageError("--max-screen is COLUMNSxROWS, from 80x24 to 999x999.");
    }
    if (IntStream.of(connections, perAddress, login, idle, message, rate)
            .anyMatch(limit -> limit < 1)
        || newPlayers < 0
        || stall < 5
        || !(storage > 0)) {
      throw new UsageError(
          "A limit must be above 0, and --stall-seconds at least 5. Only --max-new-players may be 0.");
    }
    return new Limits(
        connections,
        perAddress,
        Duration.ofSeconds(login),
        Duration.ofSeconds(idle),
        Duration.ofSeconds(stall),
        message,
        rate,
        largest,
        newPlayers,
        (long) (storage * (1 << 20)));
  }
}
