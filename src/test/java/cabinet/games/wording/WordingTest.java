package cabinet.games.wording;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.games.BuiltInGames;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Art and wording are no part of any state, so changing them never alters a save or a replay. */
class WordingTest {
  private static final int MOST_TICKS = 4000;
  private static final ClassLoader REWORDED = new RewordingLoader();

  static Stream<Arguments> plays() {
    return BuiltInGames.ALL.stream()
        .flatMap(game ->
            Stream.of(MachineRunner.Style.values())
                .filter(style ->
                    style != MachineRunner.Style.TYPING || !game.description().pace().isRealTime())
                .map(style -> Arguments.of(game.description().id(), style.name())));
  }

  @ParameterizedTest
  @MethodSource("plays")
  void aRewordedGameLooksDifferentAndHasTheSameHashes(String id, String style)
      throws ReflectiveOperationException {
    GameRunner original = MachineRunner.start(id, style);
    GameRunner reworded =
        (GameRunner)
            REWORDED
                .loadClass(MachineRunner.class.getName())
                .getMethod("start", String.class, String.class)
                .invoke(null, id, style);
    assertThat(reworded.picture())
        .as("the words on the screen of %s", id)
        .isNotEqualTo(original.picture());
    assertSameHash(original, reworded, id + " at the start");
    for (int tick = 1; tick <= MOST_TICKS && !original.isOver(); tick++) {
      reworded.follow(original.play());
      assertSameHash(original, reworded, id + " at tick " + tick);
    }
  }

  private static void assertSameHash(GameRunner original, GameRunner reworded, String when) {
    assertThat(reworded.hash())
        .withFailMessage(() ->
            "Art or wording is in the state of "
                + when
                + ": "
                + difference("state", original.state(), reworded.state()))
        .isEqualTo(original.hash());
  }

  /** The first field in which two states differ. */
  private static String difference(String path, Object one, Object other) {
    if (one instanceof Map<?, ?> fields && other instanceof Map<?, ?> others) {
      for (Object key : fields.keySet()) {
        if (!Objects.deepEquals(fields.get(key), others.get(key))) {
          return difference(path + "." + key, fields.get(key), others.get(key));
        }
      }
    } else if (one instanceof List<?> items
        && other instanceof List<?> others
        && items.size() == others.size()) {
      for (int i = 0; i < items.size(); i++) {
        if (!Objects.deepEquals(items.get(i), others.get(i))) {
          return difference(path + "[" + i + "]", items.get(i), others.get(i));
        }
      }
    }
    return path + " is " + one + ", or else " + other;
  }
}
