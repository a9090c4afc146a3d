package cabinet.tools.lemipc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Refusal;
import cabinet.games.lemipc.Strategy;
import cabinet.testing.Needs;
import cabinet.testing.Programs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An arena of its own for one test. Those whom a fault strikes are real processes; the rest may be
 * threads, which use the same IPC objects and start sooner.
 */
final class TestArena implements AutoCloseable {
  /** A process or a thread in the game, and what it has printed. */
  record Member(Supplier<String> printed, CompletableFuture<Integer> exit, Process process) {
    String log() {
      return printed.get();
    }

    Member await(String text) {
      Programs.await("'" + text + "'", printed, log -> log.contains(text));
      return this;
    }

    int status() {
      Programs.await("an exit", this::log, _ -> exit.isDone());
      return exit.join();
    }

    Member signal(String name) {
      assertThat(Programs.run(new ProcessBuilder("kill", "-" + name, "" + process.pid())).status())
          .isZero();
      return this;
    }
  }

  final Arena arena = Arena.named("test-" + UUID.randomUUID());
  private final Path home;
  private final List<Member> members = new ArrayList<>();
  private Participant host;

  TestArena(Path home) {
    Needs.program("ipcs");
    this.home = home;
  }

  /** Starts {@code cabinet lemipc} in this arena, heeding signals even if the tests ignore them. */
  Member launch(String arguments) {
    ProcessBuilder builder =
        Programs.cabinet(home, ("lemipc " + arguments + " --arena " + arena.name()).split(" ", -1));
    builder.command(
        Stream.concat(Stream.of("env", "--default-signal"), builder.command().stream()).toList());
    return start(builder);
  }

  Member start(ProcessBuilder builder) {
    try {
      Path log = Files.createTempFile(home, "log", "");
      Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
      return enrol(
          new Member(() -> text(log), process.onExit().thenApply(Process::exitValue), process));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Member thread(int team, int lobbySeconds) {
    MatchSettings terms = new MatchSettings(lobbySeconds, 0, false);
    return thread(out -> {
      if (team == Participant.VIEWER) {
        ViewerProcess.watch(arena, terms, Optional.empty(), out);
      } else {
        PlayerProcess.play(arena, team, Strategy.CLASSIC, terms, out);
      }
    });
  }

  List<Member> players(int... teams) {
    return IntStream.of(teams).mapToObj(team -> thread(team, 0)).toList();
  }

  private Member thread(Consumer<PrintStream> role) {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(log, true, UTF_8);
    Supplier<Integer> run =
        () -> {
          try {
            role.accept(out);
            return 0;
          } catch (Refusal refusal) {
            out.println(refusal.getMessage());
            return 1;
          }
        };
    return enrol(
        new Member(
            () -> log.toString(UTF_8),
            CompletableFuture.supplyAsync(run, Thread.ofPlatform().daemon()::start),
            null));
  }

  private Member enrol(Member member) {
    members.add(member);
    return member;
  }

  /** A viewer whose lobby stays open until {@link #begin}. Under a truce nobody is ever killed. */
  Member host(boolean truce) {
    Participant seat = Participant.host(arena, new MatchSettings(0, truce ? 5 : 0, truce));
    host = seat;
    return thread(out -> {
      try (seat) {
        new ViewerProcess(seat, _ -> {}).show(Optional.empty(), out);
      }
    });
  }

  Participant hostSeat() {
    return host;
  }

  void begin(int players) {
    await(ledger -> ledger.entrants.size() == players);
    host.change(ledger -> {
      ledger.held = false;
      return true;
    });
    await(SharedState::hasBegun);
  }

  SharedState await(Predicate<SharedState> wanted) {
    return Programs.await("the ledger to change", host::read, wanted);
  }

  void awaitMoreMoves() {
    int moves = host.read().battle().moves();
    await(ledger -> ledger.battle().moves() > moves + 20);
  }

  /** The lines of {@code ipcs} that carry this arena's key. */
  List<String> objects() {
    return Programs.run(new ProcessBuilder("ipcs"))
        .out()
        .lines()
        .filter(line -> line.startsWith(arena.hexKey()))
        .toList();
  }

  private static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Ends the game if it is still on. Then nobody may hang, and nothing may be left. */
  @Override
  public void close() {
    try {
      if (host != null) {
        host.close();
      }
      members.forEach(Member::status);
      assertThat(objects()).isEmpty();
    } finally {
      members.stream()
          .map(Member::process)
          .filter(Objects::nonNull)
          .forEach(p -> p.destroyForcibly().onExit().join());
      arena.clean();
    }
  }
}
