package cabinet.engine.contract;

import cabinet.api.Seated;
import cabinet.engine.AttachedView;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.RunCodec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One game played by a random player, a tick at a time. Two trials with one seed must agree
 * throughout.
 */
final class RandomGame<S, C> {
  private final RandomInput inputs;
  private final RunCodec<S, C> codec;
  private final Machine<S, C> machine;
  private final List<AttachedView<S, C>> views;

  RandomGame(InstalledGame<S, C> installed, Map<String, String> options, long seed) {
    inputs = new RandomInput(seed);
    codec = new RunCodec<>(installed, Map.of());
    machine = Machine.start(installed, installed.setUp(seed, options, seed % 2 == 0, _ -> {}));
    views = IntStream.range(0, machine.seats()).mapToObj(machine::attach).toList();
  }

  /** The first seat's view. */
  AttachedView<S, C> view() {
    return views.getFirst();
  }

  Machine<S, C> machine() {
    return machine;
  }

  RunCodec<S, C> codec() {
    return codec;
  }

  boolean isOver() {
    return machine.status().isOver();
  }

  String hash() {
    return codec.hash(machine);
  }

  /** Feeds the inputs of one tick, without stepping. */
  void press() {
    for (AttachedView<S, C> view : views) {
      (machine.pace().isRealTime() ? inputs.burst() : List.of(inputs.next())).forEach(view::feed);
    }
  }

  /** Steps, if there is a step to take, and returns its commands. */
  Optional<List<Seated<C>>> step() {
    return machine.canStep() ? Optional.of(machine.step(_ -> {})) : Optional.empty();
  }

  /** Plays so many ticks, or to the end of the game, doing something after each. */
  RandomGame<S, C> play(int ticks, Runnable afterEach) {
    for (int i = 0; i < ticks && !isOver(); i++) {
      press();
      step();
      afterEach.run();
    }
    return this;
  }
}
