package cabinet.kernel;

import cabinet.api.Event;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Text;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Films a game that no store knows of, such as a demo. Nothing that it films is ranked. */
public final class Camera<S, C> {
  private final Machine<S, C> machine;
  private final Codec<S, C> codec;
  private final Tape tape;
  private long nextSnapshot;

  public Camera(Cartridge<S, C> cartridge, Setup setup) {
    machine = Machine.start(cartridge, setup);
    codec = new Codec<>(cartridge, Map.of());
    tape = new Tape(Codec.encode(setup));
    snap();
  }

  public Machine<S, C> machine() {
    return machine;
  }

  public void step(Consumer<Event> events) {
    long tick = machine.ticks();
    List<C> commands = machine.step(events);
    if (!commands.isEmpty()) {
      tape.add(codec.move(tick, commands));
    }
    if (playedMillis() >= nextSnapshot) {
      snap();
    }
  }

  /** Refuses to go on from so many ticks if a replay file could hold no more. */
  void requireRoomAfter(long ticks) {
    if (ticks >= ReplayFile.MOST_TICKS) {
      throw new Refusal(
          "This run is too long to record. The limit is "
              + Text.number(ReplayFile.MOST_TICKS)
              + " ticks.");
    }
  }

  /** All that has been filmed so far. */
  public Film<S, C> film() {
    snap();
    return new Film<>(machine.cartridge(), tape, Tally.of(machine, playedMillis(), Ranking.SEEDED));
  }

  private void snap() {
    Snapshot snapshot = codec.snapshot(machine);
    tape.add(snapshot);
    tape.addParts(codec.takeNewParts());
    nextSnapshot = playedMillis() + snapshot.millisToNext();
  }

  private long playedMillis() {
    return machine.ticks() * Film.tickMillis(machine.pace());
  }
}
