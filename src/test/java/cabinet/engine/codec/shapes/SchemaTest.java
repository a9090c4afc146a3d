package cabinet.engine.codec.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Game;
import cabinet.api.Option;
import cabinet.cli.Games;
import cabinet.engine.codec.Shape;
import cabinet.games.BuiltInGames;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each game to the shapes and presets that are committed in {@code src/test/schemas}. */
class SchemaTest {
  private static final Path FOLDER = Path.of("src/test/schemas");
  private static final Path PRESETS = FOLDER.resolve("presets.txt");
  private static final boolean WRITING = Boolean.getBoolean("schemas.write");
  private static final String WRITE = "scripts/maven test -Dtest=SchemaTest -Dschemas.write";

  static List<String> games() {
    return BuiltInGames.ALL.stream().map(game -> game.description().id()).toList();
  }

  private static Path fileOf(String id, int format) {
    return FOLDER.resolve(id + "." + format + ".txt");
  }

  @ParameterizedTest
  @MethodSource("games")
  void aShapeChangesOnlyWithItsFormat(String id) throws IOException {
    Game<?, ?> game = Games.CATALOGUE.get(id).game();
    Path file = fileOf(id, game.description().format());
    String schema = SchemaText.of(game.getClass());
    if (WRITING && !Files.exists(file)) {
      Files.writeString(file, schema);
    }
    assertThat(file).as("A new format needs its schema. Write it with: " + WRITE).exists();
    assertThat(schema)
        .as(
            "The stored shape of %s has changed. Raise its format and add a migration; or, if this"
                + " format was never released, delete %s. Then run: %s",
            id, file, WRITE)
        .isEqualTo(Files.readString(file));
  }

  @ParameterizedTest
  @MethodSource("games")
  void whatHasChangedBetweenFormatsHasAMigration(String id) throws IOException {
    Game<?, ?> game = Games.CATALOGUE.get(id).game();
    List<String> methods =
        Stream.of(game.getClass().getDeclaredMethods()).map(Method::getName).toList();
    for (int format = 1; format < game.description().format(); format++) {
      assertThat(methods).as("Format %d needs a migration", format).contains("migrate");
      String now = SchemaText.of(game.getClass());
      String then = Files.readString(fileOf(id, format));
      if (!commandIn(then).equals(commandIn(now))) {
        assertThat(methods)
            .as("The commands of format %d differ", format)
            .contains("migrateCommand");
      }
    }
  }

  private static String commandIn(String schema) {
    return schema.substring(schema.indexOf("\ncommand: "));
  }

  @Test
  void aPresetNeverChanges() throws IOException {
    List<String> presets = new ArrayList<>();
    for (Game<?, ?> game : BuiltInGames.ALL) {
      for (Option option : game.description().options()) {
        presets.add(game.description().id() + " " + option.key() + "=" + option.preset());
      }
    }
    Set<String> pinned = new TreeSet<>(Files.readAllLines(PRESETS));
    assertThat(presets)
        .as("Score tables and saves rely on these presets. Put them back, and add a new option.")
        .containsAll(pinned);
    if (WRITING && pinned.addAll(presets)) {
      Files.write(PRESETS, pinned);
    }
    assertThat(pinned)
        .as("A new option's preset must be pinned with: " + WRITE)
        .containsAll(presets);
  }

  record Before(Cell place, List<Direction> ways, Optional<Before> next) {}

  @SuppressWarnings("ArrayRecordComponent") // Only its shape is used.
  record Renamed(Cell place, Direction[] ways, Optional<Renamed> next) {}

  @Test
  void aSchemaHasFieldsAndConstantsButNoClasses() {
    assertThat(SchemaText.of("state", Shape.of(Before.class)))
        .isEqualTo(SchemaText.of("state", Shape.of(Renamed.class)))
        .isEqualTo(
            """
            state: {
              place: {row: int, column: int}
              ways: list of one of {EAST, NORTH, SOUTH, WEST}
              next: optional same as state
            }
            """);
  }
}
