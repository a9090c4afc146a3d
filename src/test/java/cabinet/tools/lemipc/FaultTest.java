package cabinet.tools.lemipc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.games.lemipc.Battle;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import cabinet.tools.lemipc.TestArena.Member;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever befalls a game, nothing hangs and nothing leaks. */
@EnabledOnOs(OS.LINUX)
class FaultTest {
  private static final int GETVAL = 12;
  private static final MatchSettings LONG_LOBBY = new MatchSettings(3600, 0, false);

  @TempDir Path home;
  private TestArena ground;

  @BeforeEach
  void open() {
    ground = new TestArena(home);
  }

  @AfterEach
  void nothingHangsOrLeaks() {
    ground.close();
  }

  @Test
  void thePieceOfAPlayerThatASignalEndsLeavesTheBoard() {
    Member viewer = ground.host(true);
    List<String> signals = List.of("KILL", "TERM", "HUP", "INT");
    List<Member> victims = signals.stream().map(_ -> ground.launch("3")).toList();
    ground.players(1, 1, 2);
    ground.begin(7);
    for (int i = 0; i < signals.size(); i++) {
      int left = signals.size() - i - 1;
      assertThat(victims.get(i).signal(signals.get(i)).status()).isGreaterThan(128);
      assertThat(victims.get(i).log()).doesNotContain("Exception");
      ground.await(ledger -> ledger.battle().heads(3) == left);
      ground.awaitMoreMoves();
    }
    viewer.await("left team 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "HUP", "INT"})
  void theLastProcessClearsUpOnASignal(String signal) {
    Member only = ground.launch("1 --lobby 3600").await("starts in");
    assertThat(ground.objects()).hasSize(3);
    assertThat(only.signal(signal).status()).isGreaterThan(128);
  }

  @Test
  void aPlayerKilledInMidMoveLeavesNeitherTheLockNorHalfAMove() {
    // These seats do nothing by themselves, so only the kernel can free the lock.
    List<Participant> idle =
        IntStream.of(0, 1, 1)
            .mapToObj(team -> Participant.take(ground.arena, team, LONG_LOBBY))
            .toList();
    Participant viewer = idle.getFirst();
    Semaphores semaphores = viewer.premises().semaphores();
    Member dawdler = ground.start(SlowPlayer.in(ground.arena));
    Programs.await("the dawdler", viewer::read, ledger -> ledger.entrants.size() == 3);
    SharedState before =
        viewer
            .change(ledger -> ledger.tend(semaphores.present(), ledger.due, viewer.dice()))
            .orElseThrow();

    dawdler.await("holding the lock");
    assertThat(Libc.semctl(semaphores.id(), 0, GETVAL, 0)).isOne();
    dawdler.signal("KILL").status();
    assertThat(Libc.semctl(semaphores.id(), 0, GETVAL, 0)).isZero();
    assertThat(viewer.premises().segment().read()).usingRecursiveComparison().isEqualTo(before);
    viewer.await(0, 0);
    assertThat(viewer.read().verdict()).isEqualTo("Team 1 wins after 0 moves.");
    idle.forEach(Participant::close);
  }

  @Test
  void aLockHolderThatIsStoppedLosesTheLockAndItsMove() throws IOException {
    Member viewer = ground.host(true);
    Member dawdler = ground.start(SlowPlayer.in(ground.arena));
    ground.players(1, 1, 2);
    ground.begin(4);
    dawdler.await("holding the lock").signal("STOP");
    ground.awaitMoreMoves();
    dawdler.signal("CONT").process().getOutputStream().write('\n');
    dawdler.process().getOutputStream().close();
    assertThat(dawdler.await("overtaken").status()).isZero();
    ground.awaitMoreMoves();
    assertThat(viewer.await("left team 3").log()).doesNotContainPattern("move \\d+ team 3");
  }

  @Test
  void theGameGoesOnRoundCtrlZAndTakesThePlayerBackAfterFg() {
    ground.host(true);
    ground.players(1, 1, 2);
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("cabinet lemipc 3 --arena " + ground.arena.name());
      ground.await(ledger -> ledger.entrants.size() == 4);
      int piece = Arrays.stream(ground.hostSeat().read().teams()).boxed().toList().indexOf(3);
      ground.begin(4);
      tmux.await("move ").press("C-z").await("Stopped");
      ground.await(ledger -> ledger.dozes(piece));
      ground.awaitMoreMoves();
      tmux.run("clear; fg").awaitGone("Stopped").await("move ").press("C-c");
      ground.await(ledger -> !ledger.battle().stands(piece));
    }
  }

  @Test
  void aStoppedPlayerCanBeKilledAndDoesNotBlockTheNextGame() {
    Member viewer = ground.host(false);
    Member sleeper = ground.launch("2").await("joined").signal("STOP");
    List<Member> hunters = ground.players(1, 1);
    ground.begin(3);
    assertThat(viewer.await("kill team 2").status()).isZero();
    hunters.forEach(Member::status);
    try (Participant next = Participant.take(ground.arena, 1, LONG_LOBBY)) {
      assertThat(sleeper.signal("CONT").await("killed by team 1").status()).isZero();
      assertThat(next.read().entrants).hasSize(1);
      assertThat(ground.objects()).hasSize(3);
    }
  }

  @Test
  void killingTheViewerOfAMatchEndsItsPlayers() {
    Member match = ground.launch("match 2 1 --pace 60000").await("start 8 x 8");
    List<ProcessHandle> children = match.process().children().toList();
    assertThat(children).hasSize(3);
    match.signal("KILL");
    // An orphan that nobody reaps still counts as alive, but has no command any more.
    Programs.await(
        "the players to end",
        () -> children.stream().filter(c -> c.info().command().isPresent()).toList(),
        List::isEmpty);
  }

  @Test
  void whatATotalKillLeavesIsClearedByCleanOrByTheNextLaunch() {
    ground.launch("0 --lobby 3600").await("lobby").signal("KILL").status();
    assertThat(ground.objects()).hasSize(3);
    assertThat(Arena.all()).anyMatch(arena -> arena.key() == ground.arena.key());
    assertThat(ground.launch("clean").await("Removed").status()).isZero();
    assertThat(ground.objects()).isEmpty();

    ground.launch("2 --lobby 3600").await("starts in").signal("KILL").status();
    Member viewer = ground.host(false);
    ground.players(1, 1, 2);
    ground.begin(3);
    assertThat(viewer.status()).isZero();
  }

  @Test
  void simultaneousFirstLaunchesMeetInOneLobby() {
    List<Member> all =
        Stream.of("0", "1", "2").map(team -> ground.launch(team + " --lobby 3600")).toList();
    all.getFirst().await("lobby 2 players");
    all.forEach(member -> member.signal("TERM"));
  }

  @Test
  void joinsThatRaceWithTheLastExitAlwaysGetALiveSeat() {
    Runnable comeAndGo =
        () -> {
          for (int i = 0; i < 150; i++) {
            try (Participant seat = Participant.take(ground.arena, 1, LONG_LOBBY)) {
              assertThat(seat.premises().semaphores().present().get(seat.number())).isTrue();
              assertThat(seat.read().pieceOf(seat.number())).isNotEqualTo(Battle.NOBODY);
              assertThat(Libc.msgget(ground.arena.key(), 0))
                  .isEqualTo(seat.premises().mailbox().id());
            }
          }
        };
    Stream.generate(() -> CompletableFuture.runAsync(comeAndGo, Thread.ofPlatform()::start))
        .limit(3)
        .toList()
        .forEach(CompletableFuture::join);
  }

  @Test
  void aFullQueueStopsNobody() {
    ground.host(true);
    MessageQueue mailbox = ground.hostSeat().premises().mailbox();
    int junk = 0;
    while (mailbox.send(junk % 2 == 0 ? 2 : 99, 12_345) == 0) {
      junk++;
    }
    assertThat(junk).isGreaterThan(1000);
    List<Member> players = ground.players(1, 1, 2, 2);
    ground.begin(4);
    Programs.await(
        "a note",
        () -> players.get(0).log() + players.get(1).log(),
        log -> log.contains("target received"));
    ground.awaitMoreMoves();
  }

  @Test
  void removingTheSemaphoresEndsTheGameWithAMessage() {
    Member viewer = ground.host(true);
    ground.players(1, 1, 2);
    ground.begin(3);
    Libc.semctl(ground.hostSeat().premises().semaphores().id(), 0, Libc.IPC_RMID, 0);
    assertThat(viewer.await("were removed").status()).isOne();
  }

  @Test
  void anotherProgramsObjectsAreNeverTouched() {
    int key = ground.arena.key();
    assertSpared(Libc.semget(key, 1, Libc.NEW), id -> Libc.semctl(id, 0, Libc.IPC_RMID, 0));
    assertSpared(Libc.semget(key, 200, Libc.NEW), id -> Libc.semctl(id, 0, Libc.IPC_RMID, 0));
    assertSpared(Libc.shmget(key, 64, Libc.NEW), id -> Libc.shmctl(id, Libc.IPC_RMID));
    assertSpared(Libc.shmget(key, 1 << 20, Libc.NEW), id -> Libc.shmctl(id, Libc.IPC_RMID));
    assertSpared(Libc.msgget(key, Libc.NEW), id -> Libc.msgctl(id, Libc.IPC_RMID));
  }

  private void assertSpared(int id, IntConsumer remove) {
    try {
      List<String> before = ground.objects();
      assertThatThrownBy(() -> Participant.take(ground.arena, 1, LONG_LOBBY))
          .hasMessageContaining("Another program");
      assertThat(ground.arena.clean()).isNotEqualTo(Arena.Finding.REMOVED);
      assertThat(ground.objects()).hasSize(1).isEqualTo(before);
    } finally {
      remove.accept(id);
    }
  }
}
