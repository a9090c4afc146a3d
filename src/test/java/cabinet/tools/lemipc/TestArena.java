package cabinet.tools.lemipc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Refusal;
import cabinet.games.lemipc.Battle;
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
import java.util.function.ToIntFunction;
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

  /** So slow that no move comes by itself. */
  private static final int NEVER_MILLIS = 3_600_000;

  /** The widest board whose cells a logged move can hold. */
  private static final int WIDE = 63;

  /** Where teams 1 to 3 begin on it: some fifty steps apart, and in columns that have letters. */
  private static final List<Cell> CORNERS =
      List.of(new Cell(0, 0), new Cell(31, 22), new Cell(62, 0));

  final IpcArena arena = IpcArena.named("test-" + UUID.randomUUID());
  private final Path home;
  private final List<Member> members = new ArrayList<>();
  private Participant host;
  private boolean byHand;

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
    MatchSettings settings = new MatchSettings(lobbySeconds, 0);
    return thread(out -> {
      if (team == Participant.VIEWER) {
        ViewerProcess.watch(arena, settings, Optional.empty(), out);
      } else {
        PlayerProcess.play(arena, team, Strategy.CLASSIC, settings, out);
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

  /** A viewer whose lobby stays open until {@link #begin}, of a game at full speed. */
  Member host() {
    return host(0);
  }

  /**
   * The same, of a game that lasts as long as a test needs: its teams begin far apart, and a move
   * falls due only when the test asks for one.
   */
  Member hostByHand() {
    byHand = true;
    return host(NEVER_MILLIS);
  }

  private Member host(int paceMillis) {
    Participant participant = Participant.host(arena, new MatchSettings(0, paceMillis));
    host = participant;
    return thread(out -> {
      try (participant) {
        new ViewerProcess(participant, _ -> {}).show(Optional.empty(), out);
      }
    });
  }

  Participant viewerParticipant() {
    return host;
  }

  void begin(int players) {
    await(state -> state.entrants.size() == players);
    host.change(state -> {
      state.held = false;
      state.reconcile(host.objects().semaphores().present(), System.nanoTime(), host.dice());
      if (byHand) {
        state.battle = farApart(state.teams());
      }
      return true;
    });
    await(SharedState::hasBegun);
  }

  private static Battle farApart(int[] teams) {
    int[] placed = new int[CORNERS.size()];
    List<Cell> cells = new ArrayList<>();
    for (int team : teams) {
      Cell corner = CORNERS.get(team - 1);
      cells.add(new Cell(corner.row(), corner.column() + placed[team - 1]++));
    }
    return Battle.of(WIDE, teams, cells);
  }

  /** The pieces of a team. */
  int[] pieces(int team) {
    int[] teams = host.read().teams();
    return IntStream.range(0, teams.length).filter(piece -> teams[piece] == team).toArray();
  }

  SharedState await(Predicate<SharedState> wanted) {
    return Programs.await("the state to change", host::read, wanted);
  }

  /** Lets a few moves fall due, for whomever the lottery draws. */
  void awaitMoreMoves() {
    int moves = host.read().battle().moves();
    hurryUntil(state -> state.battle().moves() >= moves + 5, state -> state.turn);
  }

  void awaitMoveBy(int piece) {
    int moves = host.read().battle().moves();
    giveTurnUntil(
        piece, state -> state.battle().moves() > moves && state.battle().mover() == piece);
  }

  void giveTurnUntil(int piece, Predicate<SharedState> wanted) {
    hurryUntil(wanted, state -> state.isStopped(piece) ? state.turn : piece);
  }

  private void hurryUntil(Predicate<SharedState> wanted, ToIntFunction<SharedState> mover) {
    Predicate<SharedState> hurry =
        state -> {
          if (wanted.test(state) || state.due <= System.nanoTime()) {
            return false;
          }
          state.turn = mover.applyAsInt(state);
          state.due = System.nanoTime();
          return true;
        };
    Programs.await("the game to go on", () -> host.change(hurry).orElseGet(host::read), wanted);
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
