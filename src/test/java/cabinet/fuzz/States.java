package cabinet.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Refusal;
import cabinet.engine.InstalledGame;
import cabinet.engine.Simulation;
import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.GameShapes;
import cabinet.engine.codec.MemoryParts;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.ValueCodec;
import cabinet.games.BuiltInGames;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Stored states for the fuzzer: a byte that chooses the game, and then CBOR. */
final class States {
  private static final MemoryParts PARTS = new MemoryParts();
  private static final List<byte[]> SEEDS =
      IntStream.range(0, BuiltInGames.ALL.size()).mapToObj(States::seed).toList();

  private States() {}

  /** What is read can be written, and reads back the same. */
  static void read(byte[] input) {
    if (input.length == 0) {
      throw new Refusal("No game.");
    }
    Shape shape = shapeOf(Math.floorMod(input[0], BuiltInGames.ALL.size()));
    ValueCodec codec = new ValueCodec(PARTS);
    byte[] bytes = Arrays.copyOfRange(input, 1, input.length);
    Object state;
    try {
      codec.readPlain(bytes);
      state = codec.read(shape, bytes);
    } catch (CodecException refused) {
      throw new Refusal("Not a state.", refused);
    }
    byte[] tidy = codec.write(shape, state);
    assertThat(codec.write(shape, codec.read(shape, tidy))).isEqualTo(tidy);
  }

  static List<byte[]> seeds() {
    return SEEDS;
  }

  private static Shape shapeOf(int game) {
    return GameShapes.of(BuiltInGames.ALL.get(game).getClass()).state();
  }

  private static byte[] seed(int index) {
    InstalledGame<?, ?> game = InstalledGame.of(BuiltInGames.ALL.get(index));
    Object state =
        new Simulation<>(game, game.setUp(1, Map.of(), false, _ -> {}))
            .withAutopilot()
            .run(60)
            .machine()
            .state();
    ByteArrayOutputStream seed = new ByteArrayOutputStream();
    seed.write(index);
    seed.writeBytes(new ValueCodec(PARTS).write(shapeOf(index), state));
    return seed.toByteArray();
  }
}
