package cabinet.engine.recording;

import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Text;
import cabinet.engine.Machine;
import cabinet.engine.Options;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Plays a replay again from its set-up and commands alone, and holds it to all that it claims. */
public final class Verifier<S, C> {
  /** A state can grow between snapshots, so it is measured again after so many ticks. */
  private static final int MEASURE_EVERY = 512;

  private final Replay<S, C> replay;
  private final RunCodec<S, C> codec;
  private final Machine<S, C> machine;
  private final WorkLimit workload;
  private final DoubleConsumer progress;
  private final Replayer<S, C> replayer;
  private int stateSize;

  private Verifier(Replay<S, C> replay, DoubleConsumer progress) {
    this.replay = replay;
    this.progress = progress;
    workload = new WorkLimit(replay);
    codec = new RunCodec<>(replay.installed(), replay.recording().parts());
    Setup setup = replay.setup();
    if (!Options.check(replay.installed().game().description(), setup.options())
        .equals(setup.options())) {
      throw rejection("its options are not the game's");
    }
    machine = Machine.start(replay.installed(), setup);
    replayer =
        new Replayer<>(
            replay.recording(),
            codec,
            machine,
            replay.recording().snapshotUpTo(0).orElseThrow().format());
  }

  /** Returns if the replay is true, and otherwise refuses it with the first thing that is not. */
  public static <S, C> void verify(Replay<S, C> replay) {
    verify(replay, _ -> {});
  }

  /** The same, telling as it goes which share of the ticks has been played. */
  public static <S, C> void verify(Replay<S, C> replay, DoubleConsumer progress) {
    replay.requireStart();
    if (!replay.hasCurrentRules()) {
      throw new Refusal(
          "This replay was played under other rules of "
              + replay.installed().title()
              + ", so it cannot be verified.");
    }
    try {
      new Verifier<>(replay, progress).replay();
    } catch (Rejection | WorkLimit.Excess refusal) {
      throw refusal;
    } catch (RuntimeException | StackOverflowError nonsense) {
      throw rejection("it holds something that the game cannot play");
    }
  }

  private void replay() {

    for (Snapshot snapshot : replay.recording().snapshots(replay.ticks())) {
      playUpTo(snapshot.tick());
      if (!codec.hash(codec.restore(snapshot)).equals(codec.hash(machine))) {
        throw rejection(
            "its snapshot at tick " + snapshot.tick() + " is not what its commands lead to");
      }
      stateSize = WorkLimit.sizeOf(snapshot);
    }
    playUpTo(replay.ticks());
    Status status = machine.status();
    if (status.score() != replay.tally().score() || status.outcome() != replay.tally().outcome()) {
      throw rejection(
          "it claims "
              + result(replay.tally().outcome(), replay.tally().score())
              + ", but its commands lead to "
              + result(status.outcome(), status.score()));
    }
  }

  private void playUpTo(long tick) {
    while (machine.ticks() < tick) {
      List<Seated<C>> commands =
          replayer
              .next()
              .orElseThrow(() ->
                  rejection(
                      "it goes on after the game has "
                          + (machine.status().isOver() ? "ended" : "stopped")
                          + ", at tick "
                          + machine.ticks()));
      if ((machine.ticks() + 1) % MEASURE_EVERY == 0) {
        stateSize = WorkLimit.sizeOf(codec.snapshot(machine));
        workload.foresee(stateSize, tick - machine.ticks());
      }
      workload.count(stateSize, commands.size());
      machine.apply(commands, _ -> {});
      progress.accept((double) machine.ticks() / replay.ticks());
    }
  }

  private static String result(Outcome outcome, long score) {
    return "a score of " + score + " (" + Text.lower(outcome.name()) + ")";
  }

  private static Rejection rejection(String reason) {
    return new Rejection("This replay has been altered: " + reason + ".");
  }

  private static final class Rejection extends Refusal {
    Rejection(String message) {
      super(message);
    }
  }
}
