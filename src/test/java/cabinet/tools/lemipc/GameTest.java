package cabinet.tools.lemipc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.games.lemipc.Battle;
import cabinet.testing.Tmux;
import cabinet.tools.lemipc.TestArena.Member;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Games that go as they should, and the refusals on the way into one. */
@EnabledOnOs(OS.LINUX)
class GameTest {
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
  void aMatchReplaysThroughThePureRulesAndLeavesNoChild() {
    Member match = ground.launch("match 2 classic:2 1 --pace 0");
    assertThat(match.status()).as(match.log()).isZero();
    assertThat(match.log())
        .endsWith(TranscriptCheck.of(match.log()).verdict() + "\n")
        .contains("lobby 5 players");
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(p -> p.info().commandLine().orElse("").contains(ground.arena.name()));
    assertThat(home.resolve("cabinet.db")).doesNotExist();
  }

  @Test
  void everyProcessOfAFinishedGameExitsWithZero() {
    Member viewer = ground.host(false);
    List<Member> players = Stream.of("1", "1", "2").map(ground::launch).toList();
    assertThat(ground.objects()).hasSize(3).allMatch(line -> line.contains(" 600 "));
    ground.begin(3);
    assertThat(players).allMatch(player -> player.status() == 0);
    assertThat(viewer.status()).isZero();
    assertThat(players.getFirst().log()).contains("Team 1 wins");
    assertThat(players.getLast().log()).contains("killed by team 1");
    assertThat(players.stream().flatMap(p -> p.log().lines()).filter(l -> l.startsWith("move ")))
        .containsExactlyInAnyOrderElementsOf(
            viewer.log().lines().filter(l -> l.startsWith("move ")).toList());
  }

  @Test
  void sixtyFourPlayAndNoMore() {
    Member viewer = ground.host(false);
    ground.players(IntStream.range(0, 64).map(i -> i % 7 + 1).toArray());
    ground.await(ledger -> ledger.entrants.size() == 64);
    assertThat(ground.thread(1, 0).await("The arena is full").status()).isOne();
    ground.begin(64);
    assertThat(viewer.status()).isZero();
    assertThat(TranscriptCheck.of(viewer.log()).side()).isEqualTo(20);
  }

  @Test
  void aSecondViewerALatecomerAndASecondMatchAreRefused() {
    ground.host(true);
    ground.players(1, 1, 2);
    assertThat(ground.thread(0, 0).await("already has a viewer").status()).isOne();
    assertThatThrownBy(() -> Participant.host(ground.arena, new MatchSettings(0, 0, false)))
        .hasMessageContaining("in use");
    ground.begin(3);
    assertThat(ground.thread(2, 0).await("Too late").status()).isOne();
    assertThat(ground.arena.clean()).isEqualTo(Arena.Finding.IN_USE);
    ground.awaitMoreMoves();
  }

  @Test
  void theFirstProcessSetsTheCountdownAndTooFewIsARefusal() {
    Member first = ground.thread(1, 1).await("starts in 1 s");
    assertThat(List.of(first, ground.thread(2, 0)))
        .allMatch(m -> m.await("Too few players").status() == 1);
  }

  @Test
  void withoutAViewerThereIsNoGame() {
    List<Participant> seats =
        IntStream.of(1, 1, 2)
            .mapToObj(
                team -> Participant.take(ground.arena, team, new MatchSettings(3600, 0, false)))
            .toList();
    Member player = ground.thread(2, 0).await("starts in");
    seats
        .getFirst()
        .change(ledger -> {
          ledger.due = System.nanoTime();
          return true;
        });
    assertThat(player.await("There is no viewer").status()).isOne();
    seats.forEach(Participant::close);
  }

  @Test
  void theQueueCarriesEachTeamsTarget() {
    ground.host(true);
    List<Member> team = ground.players(1, 1);
    ground.players(2, 2);
    ground.begin(4);
    Battle battle = ground.await(ledger -> ledger.battle().target(1) != Battle.NOBODY).battle();
    int other =
        IntStream.range(0, 4)
            .filter(p -> battle.isEnemy(p, 1) && p != battle.target(1))
            .findFirst()
            .orElseThrow();
    MessageQueue mailbox = ground.hostSeat().premises().mailbox();
    ground
        .hostSeat()
        .change(_ -> {
          assertThat(mailbox.take(1)).isEqualTo(battle.target(1));
          mailbox.post(1, other);
          return false;
        });
    ground.await(ledger -> ledger.battle().target(1) == other);
    team.forEach(player -> player.await("target received: team 2"));
  }

  @Test
  void onATerminalTheViewerDrawsTheGameAndCtrlCEndsItAll() {
    try (Tmux tmux = new Tmux(home)) {
      tmux.run(
          "cabinet lemipc match 2 1 --pace 60000 --arena "
              + ground.arena.name()
              + "; echo status $?");
      tmux.await("alone: cannot kill").await("Next: team");
      List<ProcessHandle> children = tmux.program().children().toList();
      tmux.press("C-c").await("status 1").await("the game is off");
      assertThat(children).hasSize(3).noneMatch(ProcessHandle::isAlive);
      assertThat(tmux.ask("#{alternate_on}")).isEqualTo("0");
    }
  }
}
