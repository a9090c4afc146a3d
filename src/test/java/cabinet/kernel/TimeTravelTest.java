package cabinet.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.cli.Games;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.contract.RandomInput;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Verifier;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Keys;
import cabinet.testing.TestConsole;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is done to a run of any game, its recording stays true and ends in the live state. */
class TimeTravelTest {
  @TempDir Path home;
  private TestConsole desk;

  static Stream<Arguments> gamesAndSeeds() {
    return Games.CATALOGUE.games().stream()
        .flatMap(game -> LongStream.range(0, 3).mapToObj(seed -> Arguments.of(game.id(), seed)));
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  @ParameterizedTest
  @MethodSource("gamesAndSeeds")
  void anySequenceOfPlayRewindSuspendAndRestartLeavesARecordingThatVerifies(String id, long seed)
      throws IOException {
    InstalledGame<?, ?> game = Games.CATALOGUE.get(id);
    desk = new TestConsole(home, game);
    Dice dice = new Dice(seed);
    RandomInput inputs = new RandomInput(seed);
    Run<?, ?> run = desk.kernel.start(game, Map.of(), Seed.chosen(seed), _ -> {});
    for (int act = 0; act < 14; act++) {
      boolean over = run.tally().outcome() != Outcome.PLAYING;
      switch (over ? 0 : dice.below(6)) {
        case 0, 1 -> run = rewind(run, dice);
        case 2 -> run = restart(run, dice.oneIn(2));
        default -> play(run, inputs, dice.between(1, 150));
      }
    }
    rest(run);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ReplayFile.write(
        desk.kernel.replay(desk.kernel.find(run.pid().orElseThrow()).orElseThrow()), file);
    Replay<?, ?> replay =
        ReplayFile.read(new ByteArrayInputStream(file.toByteArray()), Games.CATALOGUE);
    Verifier.verify(replay);
    Playback<?, ?> playback = new Playback<>(replay, 0);
    LongStream.range(0, replay.ticks()).forEach(_ -> playback.advance(_ -> {}));
    assertThat(hash(playback.machine()))
        .isEqualTo(hash(run.machine()))
        .isEqualTo(hash(new Playback<>(replay, replay.ticks()).machine()));
  }

  private static void play(Run<?, ?> run, RandomInput inputs, int ticks) {
    for (int i = 0; i < ticks && run.tally().outcome() == Outcome.PLAYING; i++) {
      (run.machine().pace().isRealTime() ? inputs.burst() : List.of(inputs.next()))
          .forEach(input -> Keys.feed(run.machine(), input));
      if (run.machine().canStep()) {
        run.step(_ -> {});
      }
    }
  }

  private <S, C> Run<S, C> rewind(Run<S, C> run, Dice dice) {
    rest(run);
    Playback<S, C> moment =
        new Playback<>(desk.kernel.replay(run), dice.below((int) Math.max(1, run.tally().ticks())));
    if (run.tally().outcome() != Outcome.PLAYING) {
      return desk.kernel.fork(moment, Ranking.REWOUND);
    }
    run.rewindTo(moment);
    return run;
  }

  /** Without a suspend, it is a crash. */
  private Run<?, ?> restart(Run<?, ?> run, boolean suspend) {
    if (suspend) {
      run.suspend();
    }
    desk.close();
    desk = new TestConsole(home, run.machine().installed());
    return desk.kernel.resume(run.pid().orElseThrow(), note -> assertThat(note).isNull());
  }

  private static void rest(Run<?, ?> run) {
    if (run.tally().outcome() == Outcome.PLAYING) {
      run.rest();
    }
  }

  private static <S, C> String hash(Machine<S, C> machine) {
    return new RunCodec<>(machine.installed(), Map.of()).hash(machine);
  }
}
