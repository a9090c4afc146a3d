package cabinet.engine.recording;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Stored;
import cabinet.api.StoredOnce;
import cabinet.api.View;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A game whose state, parts and commands have all changed shape, twice, under the same rules. */
class MigrationTest {
  @StoredOnce
  record OldRoad(int length) {}

  static final class OldWalk {
    OldRoad road = new OldRoad(100);
    int steps;
  }

  record OldOrder(int steps, OldRoad detour) {}

  @StoredOnce
  record Road(int metres) {}

  static final class Walk {
    Road road = new Road(100);
    int metres;
  }

  sealed interface Order {}

  @Stored("go")
  record Go(int metres, Road detour) implements Order {}

  private abstract static class Toy<S, C> implements Game<S, C> {
    private final int format;

    Toy(int format) {
      this.format = format;
    }

    @Override
    public Description description() {
      return new Description("walk", "Walk", "", List.of(), List.of(), Pace.TURN_BASED, format, 1);
    }

    @Override
    public View<S, C> view() {
      return null;
    }
  }

  private static final class First extends Toy<OldWalk, OldOrder> {
    First() {
      super(1);
    }

    @Override
    public OldWalk start(Setup setup) {
      return new OldWalk();
    }

    @Override
    public void step(OldWalk walk, List<OldOrder> orders, Consumer<Event> events) {
      walk.steps += orders.getFirst().steps();
      walk.road = orders.getFirst().detour();
    }

    @Override
    public Status status(OldWalk walk) {
      return Status.playing(walk.steps);
    }
  }

  /** Format 2 renamed the fields, and format 3 made the command a variant. */
  @SuppressWarnings("unchecked")
  private static final class Third extends Toy<Walk, Order> {
    Third() {
      super(3);
    }

    @Override
    public Walk start(Setup setup) {
      return new Walk();
    }

    @Override
    public void step(Walk walk, List<Order> orders, Consumer<Event> events) {
      Go go = (Go) orders.getFirst();
      walk.metres += go.metres();
      walk.road = go.detour();
    }

    @Override
    public Status status(Walk walk) {
      return Status.playing(walk.metres);
    }

    @Override
    public void migrate(int format, Map<String, Object> state) {
      if (format == 1) {
        rename(state, "road");
      }
    }

    @Override
    public Object migrateCommand(int format, Object command) {
      return format == 1 ? rename((Map<String, Object>) command, "detour") : Map.of("go", command);
    }

    private static Object rename(Map<String, Object> fields, String road) {
      fields.put("metres", fields.remove("steps"));
      fields.put(road, Map.of("metres", ((Map<String, Object>) fields.get(road)).get("length")));
      return fields;
    }
  }

  private final InstalledGame<Walk, Order> today = InstalledGame.of(new Third());

  /** Ten turns in the first format, of 1 to 10 steps. */
  private static Replay<?, ?> oldReplay() {
    Recorder<OldWalk, OldOrder> recorder =
        new Recorder<>(InstalledGame.of(new First()), new Setup(1, Map.of(), Map.of(), false));
    for (int steps = 1; steps <= 10; steps++) {
      recorder.machine().give(new OldOrder(steps, new OldRoad(steps % 3)));
      recorder.step(_ -> {});
    }
    return recorder.replay();
  }

  private static List<Long> scoresAlong(Replay<?, ?> replay) {
    List<Long> scores = new ArrayList<>();
    Playback<?, ?> playback = new Playback<>(replay, 0);
    while (!playback.isAtEnd()) {
      playback.advance(_ -> {});
      scores.add(playback.machine().status().score());
    }
    assertThat(playback.foundDamage()).isFalse();
    return scores;
  }

  @Test
  void anOldReplayFilePlaysSeeksAndVerifies() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ReplayFile.write(oldReplay(), file);
    Replay<?, ?> replay =
        ReplayFile.read(
            new ByteArrayInputStream(file.toByteArray()), new Catalogue(List.of(today)));
    Verifier.verify(replay);
    assertThat(scoresAlong(replay)).containsExactly(1L, 3L, 6L, 10L, 15L, 21L, 28L, 36L, 45L, 55L);
    assertThat(new Playback<>(replay, 7).machine().status().score()).isEqualTo(28);
  }

  @Test
  void aRunThatWasResumedByALaterVersionHasMovesOfBothFormats() {
    Replay<?, ?> old = oldReplay();
    Playback<Walk, Order> resumed =
        new Playback<>(new Replay<>(today, old.recording(), old.tally()), 6);
    Machine<Walk, Order> machine = resumed.machine();
    MemoryRecording memory = MemoryRecording.copyOf(old.recording(), 6);
    memory.add(resumed.codec().snapshot(machine));
    machine.give(new Go(1000, new Road(7)));
    memory.add(resumed.codec().move(6, machine.step(_ -> {})));
    memory.addParts(resumed.codec().takeNewParts());

    Replay<Walk, Order> replay = new Replay<>(today, memory, Tally.of(machine, 0, Ranking.SEEDED));
    Verifier.verify(replay);
    assertThat(scoresAlong(replay)).containsExactly(1L, 3L, 6L, 10L, 15L, 21L, 1021L);
    assertThat(new Playback<>(replay, 6).machine().state().road).isEqualTo(new Road(0));
  }
}
