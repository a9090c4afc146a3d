package cabinet.engine.codec;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.cli.Games;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JavaType;

/** The codec writes the very bytes that 0.1.0 wrote, and reads them as the same classes. */
class OracleTest {
  private final MemoryParts ourParts = new MemoryParts();
  private final MemoryParts theirParts = new MemoryParts();
  private final ValueCodec ours = new ValueCodec(ourParts);
  private final JacksonCodec theirs = new JacksonCodec(theirParts);

  static List<String> games() {
    return Games.CATALOGUE.games().stream().map(InstalledGame::id).toList();
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGamesStatesCommandsAndSetUpAreTheSame(String id) {
    play(Games.CATALOGUE.get(id));
    assertThat(ourParts.parts.keySet()).isEqualTo(theirParts.parts.keySet());
  }

  private <S, C> void play(InstalledGame<S, C> game) {
    GameShapes shapes = GameShapes.of(game.game().getClass());
    Setup setup = game.setUp(3, Map.of(), false, _ -> {});
    agree(Shape.of(Setup.class), JacksonMapper.MAPPER.constructType(Setup.class), setup);
    Machine<S, C> machine = Machine.start(game, setup);
    AutopilotDriver<S> pilot = new AutopilotDriver<>(machine);
    for (int i = 0; i < 1500 && !machine.status().isOver(); i++) {
      pilot.fly();
      if (machine.canStep()) {
        agree(
            shapes.commands(),
            JacksonCodec.commandsType(game.game()),
            Seated.commandsOf(machine.step(_ -> {})));
      }
      if (i % 25 == 0) {
        agree(shapes.state(), JacksonCodec.stateType(game.game()), machine.state());
      }
    }
  }

  private void agree(Shape shape, JavaType type, Object value) {
    byte[] old = theirs.writer().forType(type).writeValueAsBytes(value);
    assertThat(ours.write(shape, value)).isEqualTo(old);
    Object read = new ValueCodec(theirParts).read(shape, old);
    assertThat(theirs.writer().forType(type).writeValueAsBytes(read)).isEqualTo(old);
  }

  @Test
  void everyTypeThatAPlugInCouldStoreIsTheSame() throws IllegalAccessException {
    Shape shape = Shape.of(Menagerie.class);
    Menagerie original = new Menagerie();
    byte[] old = theirs.writer().writeValueAsBytes(original);
    Object read = new ValueCodec(theirParts).read(shape, old);
    Object readByThem = theirs.reader().forType(Menagerie.class).readValue(old);
    SoftAssertions each = new SoftAssertions();
    Map<?, ?> written = (Map<?, ?>) ours.readPlain(ours.write(shape, original));
    ((Map<?, ?>) ours.readPlain(old))
        .forEach((name, value) ->
            each.assertThat(ours.writePlain(Arrays.asList(written.get(name))))
                .as("" + name)
                .isEqualTo(ours.writePlain(Arrays.asList(value))));
    for (Field field : Menagerie.class.getDeclaredFields()) {
      if (field.get(readByThem) != null) {
        each.assertThat(field.get(read)).as(field.getName()).hasSameClassAs(field.get(readByThem));
      }
    }
    each.assertAll();
    agree(shape, JacksonMapper.MAPPER.constructType(Menagerie.class), original);
  }

  @Test
  void aMigrationIsShownTheSameTreeAndChangesNothingByItself() {
    Shape shape = Shape.of(Menagerie.class);
    byte[] bytes = ours.write(shape, new Menagerie());
    assertThat(ours.readPlain(bytes))
        .usingRecursiveComparison()
        .withStrictTypeChecking()
        .withComparatorForType(Float::compare, Float.class)
        .isEqualTo(JacksonMapper.MAPPER.readValue(bytes, Map.class));
    assertThat(ours.write(shape, ours.read(shape, bytes, tree -> tree))).isEqualTo(bytes);
  }
}
