package cabinet.engine.recording;

import cabinet.api.Description;
import cabinet.api.Refusal;
import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.engine.GameProxy;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.codec.GameShapes;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.ValueCodec;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns one run's states and commands into bytes and back. */
@SuppressWarnings("unchecked") // Each shape is that of the type to which its values are cast.
public final class RunCodec<S, C> {
  /** CBOR's head for a string of bytes whose length takes four. */
  private static final byte SEATS = 0x5a;

  private final InstalledGame<S, C> installed;
  private final Parts parts;
  private final ValueCodec values;
  private final GameShapes shapes;

  /** A codec for a run that has stored the given parts so far. */
  public RunCodec(InstalledGame<S, C> installed, Map<String, byte[]> storedParts) {
    this.installed = installed;
    parts = new Parts(storedParts);
    values = new ValueCodec(parts);
    shapes =
        GameShapes.of(
            installed.game() instanceof GameProxy wrapper
                ? wrapper.wrappedClass()
                : installed.game().getClass());
  }

  /** Starts the serialiser ahead of need, so that the first game starts as promptly as the next. */
  public static void warmUp() {
    decodeSetup(encode(new Setup(0, Map.of(), Map.of(), false)));
  }

  public static byte[] encode(Setup setup) {
    return Bytes.pack(new ValueCodec(ValueCodec.MOST_VALUES).write(Shape.of(Setup.class), setup));
  }

  static Setup decodeSetup(byte[] data) {
    return (Setup)
        new ValueCodec(ValueCodec.MOST_VALUES).read(Shape.of(Setup.class), Bytes.unpack(data));
  }

  public Snapshot snapshot(Machine<S, C> machine) {
    Description game = installed.description();
    return new Snapshot(machine.ticks(), game.format(), game.rules(), Bytes.pack(plain(machine)));
  }

  /** A fingerprint of the state: equal states have equal ones, in any JVM or browser. */
  public String hash(Machine<S, C> machine) {
    return Bytes.digest(plain(machine));
  }

  /** The machine as it was at a snapshot, migrated if that is of an earlier format. */
  public Machine<S, C> restore(Snapshot snapshot) {
    if (snapshot.rules() > installed.description().rules()) {
      throw newer();
    }
    Object state =
        read(
            shapes.state(),
            snapshot.format(),
            Bytes.unpack(snapshot.data()),
            (tree, format) -> installed.game().migrate(format, (Map<String, Object>) tree));
    return new Machine<>(installed, (S) state, snapshot.tick());
  }

  /** A copy of the state whose dice will roll differently, to find out whether something peeks. */
  public S withOtherDice(Machine<S, C> machine) {
    Object tree = values.readPlain(plain(machine));
    changeDice(tree);
    return (S) values.read(shapes.state(), values.writePlain(tree));
  }

  /** A sentence about a field that may be why a restored game goes differently, if there is one. */
  public Optional<String> firstInexactField(Machine<S, C> machine) {
    return values.firstInexactField(shapes.state(), machine.state());
  }

  /**
   * A list of the commands. Unless all are the first seat's, a string of their seats comes first.
   */
  public TickCommands move(long tick, List<Seated<C>> commands) {
    byte[] list = values.write(shapes.commands(), Seated.commandsOf(commands));
    if (commands.stream().allMatch(command -> command.seat() == 0)) {
      return new TickCommands(tick, list);
    }
    ByteBuffer data = ByteBuffer.allocate(1 + Integer.BYTES + commands.size() + list.length);
    data.put(SEATS).putInt(commands.size());
    commands.forEach(command -> data.put((byte) command.seat()));
    return new TickCommands(tick, data.put(list).array());
  }

  /** The commands of a move that this version of the game made. */
  public List<Seated<C>> commands(TickCommands move) {
    return commands(move, installed.description().format());
  }

  /** The commands of a stored move, whose format is that of the latest snapshot up to its tick. */
  public List<Seated<C>> commands(TickCommands move, int storedFormat) {
    byte[] data = move.data();
    if (data[0] != SEATS) {
      return Seated.all(0, list(data, storedFormat));
    }
    int start = 1 + Integer.BYTES;
    int count = Objects.checkIndex(ByteBuffer.wrap(data).getInt(1), data.length - start);
    List<C> commands = list(Arrays.copyOfRange(data, start + count, data.length), storedFormat);
    if (commands.size() != count) {
      throw new IllegalArgumentException("each command needs one seat");
    }
    return IntStream.range(0, count)
        .mapToObj(i ->
            new Seated<>(
                Objects.checkIndex(data[start + i], installed.game().mostSeats()), commands.get(i)))
        .toList();
  }

  private List<C> list(byte[] data, int storedFormat) {
    return (List<C>)
        read(
            shapes.commands(),
            storedFormat,
            data,
            (tree, format) ->
                ((List<Object>) tree)
                    .replaceAll(command -> installed.game().migrateCommand(format, command)));
  }

  /**
   * The parts that have appeared since the last call. They must be stored with what refers to them.
   */
  public Map<String, byte[]> takeNewParts() {
    return parts.takeUnsaved();
  }

  private byte[] plain(Machine<S, C> machine) {
    return values.write(shapes.state(), machine.state());
  }

  /** Reads bytes of any format up to today's, by one step of the migration for each between. */
  private Object read(Shape shape, int stored, byte[] plain, ObjIntConsumer<Object> migration) {
    int current = installed.description().format();
    if (stored == current) {
      return values.read(shape, plain);
    } else if (stored > current) {
      throw newer();
    } else if (stored < 0) {
      throw new IllegalArgumentException("there is no format " + stored);
    }
    return values.read(
        shape,
        plain,
        tree -> {
          for (int format = stored; format < current; format++) {
            migration.accept(tree, format);
          }
          return tree;
        });
  }

  private Refusal newer() {
    return new Refusal(
        "This game was saved by a newer " + installed.title() + ". Upgrade to play it.");
  }

  private static void changeDice(@Nullable Object node) {
    if (node instanceof List<?> items) {
      items.forEach(RunCodec::changeDice);
    } else if (node instanceof Map<?, ?> fields) {
      if (fields.get("nextRoll") instanceof Number roll) {
        ((Map<String, Object>) fields).put("nextRoll", ~roll.longValue());
      }
      fields.values().forEach(RunCodec::changeDice);
    }
  }
}
