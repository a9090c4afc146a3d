package cabinet.tools.lemipc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.games.lemipc.Battle;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import cabinet.tools.lemipc.TestArena.Member;
import java.io.IOException;
import java.nio.file.Path;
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
  private static final long FIRST_MAGIC = 0x0100_4350_494d_454cL;
  private static final MatchSettings LONG_LOBBY = new MatchSettings(3600, 0);

  @TempDir Path home;
  private TestArena game;

  @BeforeEach
  void open() {
    game = new TestArena(home);
  }

  @AfterEach
  void nothingHangsOrLeaks() {
    game.close();
  }

  @Test
  void thePieceOfAPlayerThatASignalEndsLeavesTheBoard() {
    Member viewer = game.hostByHand();
    List<String> signals = List.of("KILL", "TERM", "HUP", "INT");
    List<Member> victims = signals.stream().map(_ -> game.launch("3")).toList();
    game.players(1, 1, 2);
    game.begin(7);
    for (int i = 0; i < signals.size(); i++) {
      int left = signals.size() - i - 1;
      assertThat(victims.get(i).signal(signals.get(i)).status()).isGreaterThan(128);
      assertThat(victims.get(i).log()).doesNotContain("Exception");
      game.await(state -> state.battle().heads(3) == left);
      game.awaitMoreMoves();
    }
    viewer.await("left team 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "HUP", "INT"})
  void theLastProcessClearsUpOnASignal(String signal) {
    Member only = game.launch("1 --lobby 3600").await("starts in");
    assertThat(game.objects()).hasSize(3);
    assertThat(only.signal(signal).status()).isGreaterThan(128);
  }

  @Test
  void aPlayerKilledInMidMoveLeavesNeitherTheLockNorHalfAMove() {
    // These participants do nothing by themselves, so only the kernel can free the lock.
    List<Participant> idle =
        IntStream.of(0, 1, 1)
            .mapToObj(team -> Participant.join(game.arena, team, LONG_LOBBY))
            .toList();
    Participant viewer = idle.getFirst();
    Semaphores semaphores = viewer.objects().semaphores();
    Member slowPlayer = game.start(SlowPlayer.in(game.arena));
    Programs.await("the slow player", viewer::read, state -> state.entrants.size() == 3);
    SharedState before =
        viewer
            .change(state -> state.reconcile(semaphores.present(), state.due, viewer.dice()))
            .orElseThrow();

    slowPlayer.await("holding the lock");
    assertThat(Libc.semctl(semaphores.id(), 0, GETVAL, 0)).isOne();
    slowPlayer.signal("KILL").status();
    assertThat(Libc.semctl(semaphores.id(), 0, GETVAL, 0)).isZero();
    assertThat(viewer.objects().segment().read()).usingRecursiveComparison().isEqualTo(before);
    viewer.await(0, 0);
    assertThat(viewer.read().verdict()).isEqualTo("Team 1 wins after 0 moves.");
    idle.forEach(Participant::close);
  }

  @Test
  void aLockHolderThatIsStoppedLosesTheLockAndItsMove() throws IOException {
    Member viewer = game.hostByHand();
    Member slowPlayer = game.start(SlowPlayer.in(game.arena));
    game.players(1, 1, 2);
    game.begin(4);
    slowPlayer.await("holding the lock").signal("STOP");
    game.awaitMoreMoves();
    slowPlayer.signal("CONT").process().getOutputStream().write('\n');
    slowPlayer.process().getOutputStream().close();
    assertThat(slowPlayer.await("overtaken").status()).isZero();
    game.awaitMoreMoves();
    assertThat(viewer.await("left team 3").log()).doesNotContainPattern("move \\d+ team 3");
  }

  @Test
  void theGameGoesOnRoundCtrlZAndTakesThePlayerBackAfterFg() {
    game.hostByHand();
    game.players(1, 1, 2);
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("cabinet lemipc 3 --arena " + game.arena.name());
      game.await(state -> state.entrants.size() == 4);
      int piece = game.pieces(3)[0];
      game.begin(4);
      game.awaitMoveBy(piece);
      tmux.await("move ").press("C-z").await("Stopped");
      game.giveTurnUntil(piece, state -> state.isStopped(piece));
      game.awaitMoreMoves();
      tmux.run("clear; fg").awaitGone("Stopped");
      game.await(state -> !state.isStopped(piece));
      game.awaitMoveBy(piece);
      tmux.await("move ").press("C-c");
      game.await(state -> !state.battle().stands(piece));
    }
  }

  @Test
  void aStoppedPlayerCanBeKilledAndDoesNotBlockTheNextGame() {
    Member viewer = game.host();
    Member sleeper = game.launch("2").await("joined").signal("STOP");
    List<Member> hunters = game.players(1, 1);
    game.begin(3);
    assertThat(viewer.await("kill team 2").status()).isZero();
    hunters.forEach(Member::status);
    try (Participant next = Participant.join(game.arena, 1, LONG_LOBBY)) {
      assertThat(sleeper.signal("CONT").await("killed by team 1").status()).isZero();
      assertThat(next.read().entrants).hasSize(1);
      assertThat(game.objects()).hasSize(3);
    }
  }

  @Test
  void killingTheViewerOfAMatchEndsItsPlayers() {
    Member match = game.launch("match 2 1 --pace 60000").await("start 8 x 8");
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
    game.launch("0 --lobby 3600").await("lobby").signal("KILL").status();
    assertThat(game.objects()).hasSize(3);
    assertThat(IpcArena.all()).anyMatch(arena -> arena.key() == game.arena.key());
    assertThat(game.launch("clean").await("Removed").status()).isZero();
    assertThat(game.objects()).isEmpty();

    game.launch("2 --lobby 3600").await("starts in").signal("KILL").status();
    Member viewer = game.host();
    game.players(1, 1, 2);
    game.begin(3);
    assertThat(viewer.status()).isZero();
  }

  @Test
  void simultaneousFirstLaunchesMeetInOneLobby() {
    List<Member> all =
        Stream.of("0", "1", "2").map(team -> game.launch(team + " --lobby 3600")).toList();
    all.getFirst().await("lobby 2 players");
    all.forEach(member -> member.signal("TERM"));
  }

  @Test
  void joinsThatRaceWithTheLastExitAlwaysGetALiveSlot() {
    Runnable comeAndGo =
        () -> {
          for (int i = 0; i < 150; i++) {
            try (Participant participant = Participant.join(game.arena, 1, LONG_LOBBY)) {
              assertThat(participant.objects().semaphores().present().get(participant.slot()))
                  .isTrue();
              assertThat(participant.read().pieceOf(participant.slot()))
                  .isNotEqualTo(Battle.NOBODY);
              assertThat(Libc.msgget(game.arena.key(), 0))
                  .isEqualTo(participant.objects().queue().id());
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
    game.hostByHand();
    MessageQueue queue = game.viewerParticipant().objects().queue();
    int junk = 0;
    while (queue.send(junk % 2 == 0 ? 2 : 99, 12_345) == 0) {
      junk++;
    }
    assertThat(junk).isGreaterThan(1000);
    List<Member> players = game.players(1, 1, 2, 2);
    game.begin(4);
    IntStream.of(game.pieces(1)).forEach(game::awaitMoveBy);
    Programs.await(
        "the target to be passed on",
        () -> players.get(0).log() + players.get(1).log(),
        log -> log.contains("target received"));
    game.awaitMoreMoves();
  }

  @Test
  void removingTheSemaphoresEndsTheGameWithAMessage() {
    Member viewer = game.hostByHand();
    game.players(1, 1, 2);
    game.begin(3);
    Libc.semctl(game.viewerParticipant().objects().semaphores().id(), 0, Libc.IPC_RMID, 0);
    assertThat(viewer.await("were removed").status()).isOne();
  }

  @Test
  void anotherReleasesGameIsRefusedWhileItLivesAndClearedAwayAfterwards() {
    Member old = game.launch("1 --lobby 3600").await("starts in").signal("STOP");
    int id = Libc.shmget(game.arena.key(), SharedMemory.BYTES, 0);
    Libc.bytesOf(Libc.shmat(id, SharedMemory.BYTES)).putLong(0, FIRST_MAGIC);
    assertThat(game.thread(2, 0).await("Another version").status()).isOne();
    assertThat(game.objects()).hasSize(3);
    old.signal("KILL").status();
    assertThat(game.arena.clean()).isEqualTo(IpcArena.Finding.REMOVED);
  }

  @Test
  void anotherProgramsObjectsAreNeverTouched() {
    int key = game.arena.key();
    assertSpared(Libc.semget(key, 1, Libc.NEW), id -> Libc.semctl(id, 0, Libc.IPC_RMID, 0));
    assertSpared(Libc.semget(key, 200, Libc.NEW), id -> Libc.semctl(id, 0, Libc.IPC_RMID, 0));
    assertSpared(Libc.shmget(key, 64, Libc.NEW), id -> Libc.shmctl(id, Libc.IPC_RMID));
    assertSpared(Libc.shmget(key, 1 << 20, Libc.NEW), id -> Libc.shmctl(id, Libc.IPC_RMID));
    assertSpared(Libc.msgget(key, Libc.NEW), id -> Libc.msgctl(id, Libc.IPC_RMID));
  }

  private void assertSpared(int id, IntConsumer remove) {
    try {
      List<String> before = game.objects();
      assertThatThrownBy(() -> Participant.join(game.arena, 1, LONG_LOBBY))
          .hasMessageContaining("Another program");
      assertThat(game.arena.clean()).isNotEqualTo(IpcArena.Finding.REMOVED);
      assertThat(game.objects()).hasSize(1).isEqualTo(before);
    } finally {
      remove.accept(id);
    }
  }
}
