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
  void aMatchReplaysThroughThePureRulesAndLeavesNoChild() {
    Member match = game.launch("match 2 classic:2 1 --pace 0");
    assertThat(match.status()).as(match.log()).isZero();
    assertThat(match.log())
        .endsWith(TranscriptCheck.of(match.log()).verdict() + "\n")
        .contains("lobby 5 players");
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(p -> p.info().commandLine().orElse("").contains(game.arena.name()));
    assertThat(home.resolve("cabinet.db")).doesNotExist();
  }

  @Test
  void everyProcessOfAFinishedGameExitsWithZero() {
    Member viewer = game.host();
    List<Member> players = Stream.of("1", "1", "2").map(game::launch).toList();
    assertThat(game.objects()).hasSize(3).allMatch(line -> line.contains(" 600 "));
    game.begin(3);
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
    Member viewer = game.host();
    game.players(IntStream.range(0, 64).map(i -> i % 7 + 1).toArray());
    game.await(state -> state.entrants.size() == 64);
    assertThat(game.thread(1, 0).await("The arena is full").status()).isOne();
    game.begin(64);
    assertThat(viewer.status()).isZero();
    assertThat(TranscriptCheck.of(viewer.log()).side()).isEqualTo(20);
  }

  @Test
  void aSecondViewerALatecomerAndASecondMatchAreRefused() {
    game.hostByHand();
    game.players(1, 1, 2);
    assertThat(game.thread(0, 0).await("already has a viewer").status()).isOne();
    assertThatThrownBy(() -> Participant.host(game.arena, new MatchSettings(0, 0)))
        .hasMessageContaining("in use");
    game.begin(3);
    assertThat(game.thread(2, 0).await("Too late").status()).isOne();
    assertThat(game.arena.clean()).isEqualTo(IpcArena.Finding.IN_USE);
    game.awaitMoreMoves();
  }

  @Test
  void theFirstProcessSetsTheCountdownAndTooFewIsARefusal() {
    Member first = game.thread(1, 1).await("starts in 1 s");
    assertThat(List.of(first, game.thread(2, 0)))
        .allMatch(m -> m.await("Too few players").status() == 1);
  }

  @Test
  void withoutAViewerThereIsNoGame() {
    List<Participant> participants =
        IntStream.of(1, 1, 2)
            .mapToObj(team -> Participant.join(game.arena, team, new MatchSettings(3600, 0)))
            .toList();
    Member player = game.thread(2, 0).await("starts in");
    participants
        .getFirst()
        .change(state -> {
          state.due = System.nanoTime();
          return true;
        });
    assertThat(player.await("There is no viewer").status()).isOne();
    participants.forEach(Participant::close);
  }

  @Test
  void theQueueCarriesEachTeamsTarget() {
    game.hostByHand();
    List<Member> team = game.players(1, 1);
    game.players(2, 2);
    game.begin(4);
    game.awaitMoveBy(game.pieces(1)[0]);
    Battle battle = game.viewerParticipant().read().battle();
    int other =
        IntStream.range(0, 4)
            .filter(p -> battle.isEnemy(p, 1) && p != battle.target(1))
            .findFirst()
            .orElseThrow();
    MessageQueue queue = game.viewerParticipant().objects().queue();
    game.viewerParticipant()
        .change(_ -> {
          assertThat(queue.take(1)).isEqualTo(battle.target(1));
          queue.post(1, other);
          return false;
        });
    IntStream.of(game.pieces(1)).forEach(game::awaitMoveBy);
    assertThat(game.viewerParticipant().read().battle().target(1)).isEqualTo(other);
    team.forEach(player -> player.await("target received: team 2"));
  }

  @Test
  void onATerminalTheViewerDrawsTheGameAndCtrlCEndsItAll() {
    try (Tmux tmux = new Tmux(home)) {
      tmux.run(
          "cabinet lemipc match 2 1 --pace 60000 --arena "
              + game.arena.name()
              + "; echo status $?");
      tmux.await("alone: cannot kill").await("Next: team");
      List<ProcessHandle> children = tmux.program().children().toList();
      tmux.press("C-c").await("status 1").await("the game is off");
      assertThat(children).hasSize(3).noneMatch(ProcessHandle::isAlive);
      assertThat(tmux.ask("#{alternate_on}")).isEqualTo("0");
    }
  }
}
