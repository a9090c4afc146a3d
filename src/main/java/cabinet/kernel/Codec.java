package cabinet.kernel;

import static java.util.Objects.requireNonNull;

import cabinet.api.Description;
import cabinet.api.Game;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.type.TypeFactory;

/** Turns one run's states and commands into bytes and back. */
public final class Codec<S, C> {
  private final Cartridge<S, C> cartridge;
  private final Parts parts;
  private final JavaType stateType;
  private final JavaType commandsType;

  /** A codec for a run that has stored the given parts so far. */
  public Codec(Cartridge<S, C> cartridge, Map<String, byte[]> storedParts) {
    this.cartridge = cartridge;
    parts = new Parts(storedParts);
    TypeFactory types = Cbor.MAPPER.getTypeFactory();
    JavaType[] declared =
        types.findTypeParameters(
            types.constructType(
                cartridge.game() instanceof Wrapper wrapper
                    ? wrapper.wrappedClass()
                    : cartridge.game().getClass()),
            Game.class);
    stateType = declared[0];
    commandsType = types.constructCollectionType(List.class, declared[1]);
  }

  /** Starts the serialiser ahead of need, so that the first game starts as promptly as the next. */
  public static void warmUp() {
    decodeSetup(encode(new Setup(0, Map.of(), Map.of(), false)));
  }

  static byte[] encode(Setup setup) {
    return Bytes.pack(Cbor.MAPPER.writeValueAsBytes(setup));
  }

  static Setup decodeSetup(byte[] data) {
    return Cbor.MAPPER.readValue(Bytes.unpack(data), Setup.class);
  }

  public Snapshot snapshot(Machine<S, C> machine) {
    Description game = cartridge.description();
    return new Snapshot(machine.ticks(), game.format(), game.rules(), Bytes.pack(plain(machine)));
  }

  /** A fingerprint of the state: equal states have equal ones, in any JVM. */
  public String hash(Machine<S, C> machine) {
    return Bytes.digest(plain(machine));
  }

  /** The machine as it was at a snapshot, migrated if that is of an earlier format. */
  public Machine<S, C> restore(Snapshot snapshot) {
    Description game = cartridge.description();
    if (snapshot.format() > game.format() || snapshot.rules() > game.rules()) {
      throw new Refusal("This game was saved by a newer " + game.title() + ". Upgrade to play it.");
    }
    byte[] plain = Bytes.unpack(snapshot.data());
    if (snapshot.format() < game.format()) {
      plain = migrate(plain, snapshot.format());
    }
    return new Machine<>(
        cartridge, parts.reader().forType(stateType).readValue(plain), snapshot.tick());
  }

  /** A copy of the state whose dice will roll differently, to find out whether something peeks. */
  public S withOtherDice(Machine<S, C> machine) {
    JsonNode tree = Cbor.MAPPER.readTree(plain(machine));
    tree.findParents("nextRoll")
        .forEach(dice -> dice.asObject().put("nextRoll", ~dice.get("nextRoll").asLong()));
    return parts.reader().forType(stateType).readValue(tree);
  }

  public Move move(long tick, List<C> commands) {
    return new Move(tick, parts.writer().forType(commandsType).writeValueAsBytes(commands));
  }

  public List<C> commands(Move move) {
    return parts.reader().forType(commandsType).readValue(move.data());
  }

  /**
   * The parts that have appeared since the last call. They must be stored with what refers to them.
   */
  public Map<String, byte[]> takeNewParts() {
    return parts.takeUnsaved();
  }

  private byte[] plain(Machine<S, C> machine) {
    return parts.writer().forType(stateType).writeValueAsBytes(machine.state());
  }

  @SuppressWarnings(
      "unchecked") // A state is an object, and an object is read as a map of its fields.
  private byte[] migrate(byte[] plain, int from) {
    Map<String, Object> tree =
        (Map<String, Object>) requireNonNull(parts.inline(Cbor.MAPPER.readValue(plain, Map.class)));
    for (int format = from; format < cartridge.description().format(); format++) {
      cartridge.game().migrate(format, tree);
    }
    return Cbor.MAPPER.writeValueAsBytes(tree);
  }
}
