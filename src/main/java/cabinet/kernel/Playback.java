package cabinet.kernel;

import cabinet.api.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds any moment of a recording: the snapshot before it, and then the commands since. */
final class Playback<S, C> {
  private final Cartridge<S, C> cartridge;
  private final Recording recording;
  private final Codec<S, C> codec;
  private boolean foundDamage;

  Playback(Cartridge<S, C> cartridge, Recording recording) {
    this.cartridge = cartridge;
    this.recording = recording;
    codec = new Codec<>(cartridge, recording.parts());
  }

  Codec<S, C> codec() {
    return codec;
  }

  /** Whether a snapshot or a move could not be read, so that something earlier had to serve. */
  boolean foundDamage() {
    return foundDamage;
  }

  /**
   * The game at the given tick, or at the last moment before it that can be reached: commands mean
   * nothing once they are damaged, or under rules other than their own.
   */
  Machine<S, C> seek(long tick) {
    Optional<Snapshot> found = recording.snapshotUpTo(tick);
    while (found.isPresent()) {
      Snapshot snapshot = found.get();
      Optional<Machine<S, C>> restored = unlessDamaged(() -> codec.restore(snapshot));
      if (restored.isPresent()) {
        boolean sameRules = snapshot.rules() == cartridge.description().rules();
        return sameRules ? playOn(restored.get(), tick) : restored.get();
      }
      found = recording.snapshotUpTo(snapshot.tick() - 1);
    }
    throw new Refusal("This save is too damaged to open. Your other games are not affected.");
  }

  private Machine<S, C> playOn(Machine<S, C> machine, long tick) {
    for (Move move : recording.moves(machine.ticks(), tick)) {
      coast(machine, move.tick());
      Optional<List<C>> commands = unlessDamaged(() -> codec.commands(move));
      if (commands.isEmpty() || machine.ticks() != move.tick() || machine.status().isOver()) {
        return machine;
      }
      machine.apply(commands.get(), _ -> {});
    }
    coast(machine, tick);
    return machine;
  }

  private void coast(Machine<S, C> machine, long tick) {
    while (machine.ticks() < tick && machine.canStep() && !machine.status().isOver()) {
      machine.step(_ -> {});
    }
  }

  private <T> Optional<T> unlessDamaged(Supplier<T> decoding) {
    try {
      return Optional.of(decoding.get());
    } catch (Refusal refusal) {
      throw refusal;
    } catch (RuntimeException damage) {
      foundDamage = true;
      return Optional.empty();
    }
  }
}
