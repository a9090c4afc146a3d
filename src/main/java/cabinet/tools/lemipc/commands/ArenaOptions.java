package cabinet.tools.lemipc.commands;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.engine.UsageError;
import cabinet.games.lemipc.Lineup;
import cabinet.games.lemipc.Strategy;
import cabinet.tools.lemipc.IpcArena;
import cabinet.tools.lemipc.MatchSettings;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every process of a real game of lem-ipc takes. */
final class ArenaOptions {
  private static final int LONGEST_NAME = 64;
  private static final int LONGEST_LOBBY = 3600;
  private static final int SLOWEST_PACE = 60_000;

  @Option(
      names = "--arena",
      paramLabel = "NAME",
      description = "Keeps this game apart from others (default: " + IpcArena.USUAL + ").")
  String name = IpcArena.USUAL;

  @Option(
      names = "--lobby",
      paramLabel = "SECONDS",
      description = "The countdown, if this process is the first (default: 20; in a match, 0).")
  @Nullable Integer lobby;

  @Option(
      names = "--pace",
      paramLabel = "MS",
      description = "The time between moves, if this process is the first (default: 1000).")
  int pace = 1000;

  @Option(
      names = "--ai",
      paramLabel = "classic|smart",
      description = "The strategy (default: smart).")
  String ai = "smart";

  static IpcArena arena(String name) {
    if (name.isBlank() || name.length() > LONGEST_NAME || !name.equals(Text.printable(name))) {
      throw new UsageError(
          "--arena takes a name of 1 to " + LONGEST_NAME + " printable characters.");
    }
    return IpcArena.named(name);
  }

  static Lineup lineup(List<String> teams, Strategy usual) {
    return typed(() -> Lineup.parse(String.join(" ", teams), usual));
  }

  Strategy strategy() {
    return typed(() -> Strategy.named(ai));
  }

  MatchSettings settings(int usualLobby) {
    return new MatchSettings(
        within("--lobby", lobby == null ? usualLobby : lobby, 0, LONGEST_LOBBY),
        within("--pace", pace, 0, SLOWEST_PACE));
  }

  static int within(String what, int value, int least, int most) {
    if (value < least || value > most) {
      throw new UsageError(
          what
              + " takes a number from "
              + least
              + " to "
              + Text.number(most)
              + ", not "
              + value
              + ".");
    }
    return value;
  }

  /** On the command line, what the game refuses is a mistake in usage. */
  private static <T> T typed(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (Refusal refusal) {
      throw new UsageError(refusal.getMessage());
    }
  }
}
