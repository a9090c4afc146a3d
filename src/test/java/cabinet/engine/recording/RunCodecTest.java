package cabinet.engine.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Description;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Stored;
import cabinet.api.StoredOnce;
import cabinet.api.View;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.cbor.CBORMapper;

/** What a game's state may hold, and how it is written. */
class RunCodecTest {
  sealed interface Tool {}

  @Stored("spade")
  record Spade(int depth) implements Tool {}

  @Stored("bare-hands")
  record Hands() implements Tool {}

  @StoredOnce
  record Atlas(List<String> pages) {}

  static final class Camp {
    final Dice dice;
    final Atlas atlas = new Atlas(List.of("a page of the atlas"));
    final Set<Cell> seen =
        new LinkedHashSet<>(List.of(new Cell(9, 9), new Cell(0, 0), new Cell(4, 2)));
    final Deque<Tool> tools = new ArrayDeque<>(List.of(new Spade(2), new Hands()));
    final Direction heading = Direction.WEST;
    final int[] stock;

    Camp(Dice dice) {
      this.dice = dice;
      stock = new int[] {dice.below(100)};
    }
  }

  private record Camping(int format) implements Game<Camp, Tool> {
    @Override
    public Description description() {
      return new Description("camp", "Camp", "", List.of(), List.of(), Pace.TURN_BASED, format, 1);
    }

    @Override
    public Camp start(Setup setup) {
      return new Camp(setup.dice());
    }

    @Override
    public void step(Camp camp, List<Tool> tools, Consumer<Event> events) {
      camp.tools.addAll(tools);
    }

    @Override
    public Status status(Camp camp) {
      return Status.playing(0);
    }

    @Override
    public View<Camp, Tool> view() {
      return null;
    }

    @Override
    public void migrate(int from, Map<String, Object> state) {
      state.put("atlas", Map.of("pages", List.of("was " + state.get("atlas"))));
    }
  }

  private final InstalledGame<Camp, Tool> installed = InstalledGame.of(new Camping(1));
  private final RunCodec<Camp, Tool> codec = new RunCodec<>(installed, Map.of());
  private final Machine<Camp, Tool> machine =
      Machine.start(installed, new Setup(1, Map.of(), Map.of(), false));

  @Test
  void aStateComesBackWholeAndInOrderWithoutItsConstructorRunning() {
    Snapshot snapshot = codec.snapshot(machine);
    Camp restored = new RunCodec<>(installed, codec.takeNewParts()).restore(snapshot).state();
    assertThat(restored).usingRecursiveComparison().isEqualTo(machine.state());
    assertThat(restored.seen).containsExactlyElementsOf(machine.state().seen);
  }

  @Test
  void fieldsVariantsAndConstantsAreStoredByName() {
    JsonNode tree = CBORMapper.shared().readTree(Bytes.unpack(codec.snapshot(machine).data()));
    assertThat(tree.get("tools")).hasToString("[{\"spade\":{\"depth\":2}},{\"bare-hands\":{}}]");
    assertThat(tree.get("heading").asString()).isEqualTo("WEST");
  }

  @Test
  void aPartIsStoredOnceAndNotInSnapshots() {
    assertThat(new String(Bytes.unpack(codec.snapshot(machine).data()), UTF_8))
        .doesNotContain("a page");
    assertThat(codec.takeNewParts()).hasSize(1);
    codec.snapshot(codec.restore(codec.snapshot(machine)));
    assertThat(codec.takeNewParts()).isEmpty();
  }

  @Test
  void aMigrationSeesPartsInPlace() {
    Snapshot old = codec.snapshot(machine);
    Camp migrated =
        new RunCodec<>(InstalledGame.of(new Camping(2)), codec.takeNewParts()).restore(old).state();
    assertThat(migrated.atlas.pages()).containsExactly("was {pages=[a page of the atlas]}");
  }
}
