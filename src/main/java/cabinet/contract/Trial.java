package cabinet.contract;

import cabinet.kernel.Cartridge;
import cabinet.kernel.Codec;
import cabinet.kernel.Machine;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One game played by a monkey, a tick at a time. Two trials with one seed must agree throughout.
 */
final class Trial<S, C> {
  private final Monkey monkey;
  private final Codec<S, C> codec;
  private final Machine<S, C> machine;

  Trial(Cartridge<S, C> cartridge, Map<String, String> options, long seed) {
    monkey = new Monkey(seed);
    codec = new Codec<>(cartridge, Map.of());
    machine = Machine.start(cartridge, cartridge.setUp(seed, options, seed % 2 == 0, _ -> {}));
  }

  Machine<S, C> machine() {
    return machine;
  }

  Codec<S, C> codec() {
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
    (machine.pace().isRealTime() ? monkey.burst() : List.of(monkey.next())).forEach(machine::feed);
  }

  /** Steps, if there is a step to take, and returns its commands. */
  Optional<List<C>> step() {
    return machine.canStep() ? Optional.of(machine.step(_ -> {})) : Optional.empty();
  }

  /** Plays so many ticks, or to the end of the game, doing something after each. */
  Trial<S, C> play(int ticks, Runnable afterEach) {
    for (int i = 0; i < ticks && !isOver(); i++) {
      press();
      step();
      afterEach.run();
    }
    return this;
  }
}
