package cabinet.engine.recording;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cabinet.api.Description;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.ValueCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A replay as one file: a line that names the format, and then CBOR in gzip. It may come from
 * anyone. It names its game by id, and every value in it is read as a type that the game has
 * declared.
 */
public final class ReplayFile {
  private static final int VERSION = 1;
  private static final String SIGNATURE = "Cabinet replay ";
  private static final Pattern FIRST_LINE = Pattern.compile(SIGNATURE + "([0-9]{1,6})\n");
  private static final int MOST_PACKED = 16 << 20;
  private static final int MOST_UNPACKED = 64 << 20;

  /** A day of the fastest built-in game. */
  public static final long MOST_TICKS = 3_456_000;

  /** A move is three values, and all else comes to less than one more for each tick. */
  private static final long MOST_VALUES = 4 * MOST_TICKS;

  /** Nothing in it is packed by itself, so that gzip can use the likeness between snapshots. */
  @SuppressWarnings("ArrayRecordComponent") // Stored bytes are passed along and never compared.
  record Contents(
      String game,
      Tally tally,
      byte[] setup,
      List<byte[]> parts,
      List<Snapshot> snapshots,
      List<TickCommands> moves) {}

  private ReplayFile() {}

  public static void write(Replay<?, ?> replay, OutputStream out) throws IOException {
    if (replay.ticks() > MOST_TICKS) {
      throw tooLarge();
    }
    Recording recording = replay.recording();
    write(
        new Contents(
            replay.installed().id(),
            replay.tally(),
            Bytes.unpack(recording.setup()),
            new TreeMap<>(recording.parts()).values().stream().map(Bytes::unpack).toList(),
            recording.snapshots(replay.ticks()).stream()
                .map(snapshot -> snapshot.with(Bytes.unpack(snapshot.data())))
                .toList(),
            recording.moves(0, replay.ticks())),
        out);
  }

  static void write(Contents contents, OutputStream out) throws IOException {
    byte[] plain = new ValueCodec(MOST_VALUES).write(Shape.of(Contents.class), contents);
    if (plain.length > MOST_UNPACKED) {
      throw tooLarge();
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write((SIGNATURE + VERSION + "\n").getBytes(US_ASCII));
    try (OutputStream packed = new GZIPOutputStream(file, 1 << 16)) {
      packed.write(plain);
    }
    // Nothing is written that could not be read back.
    if (file.size() > MOST_PACKED) {
      throw tooLarge();
    }
    file.writeTo(out);
  }

  /** The replay in a file. It is whole, but only {@link Verifier} can tell whether it is true. */
  public static Replay<?, ?> read(InputStream in, Catalogue catalogue) throws IOException {
    byte[] file = in.readNBytes(MOST_PACKED + 1);
    try {
      Contents contents = contentsOf(file);
      InstalledGame<?, ?> installed = catalogue.installed(contents.game());
      return new Replay<>(installed, memoryOf(contents, installed.description()), contents.tally());
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IOException | RuntimeException damage) {
      throw new Refusal("This replay is damaged or cut short.", damage);
    }
  }

  static Contents contentsOf(byte[] file) throws IOException {
    Matcher firstLine =
        FIRST_LINE.matcher(new String(file, 0, Math.min(file.length, 32), US_ASCII));
    if (!firstLine.lookingAt()) {
      throw new Refusal("This is not a Cabinet replay.");
    }
    if (Integer.parseInt(firstLine.group(1)) != VERSION) {
      throw newer();
    }
    if (file.length > MOST_PACKED) {
      throw tooLarge();
    }
    byte[] plain =
        new GZIPInputStream(
                new ByteArrayInputStream(file, firstLine.end(), file.length - firstLine.end()),
                1 << 16)
            .readNBytes(MOST_UNPACKED + 1);
    if (plain.length > MOST_UNPACKED) {
      throw tooLarge();
    }
    requireShortLists(plain);
    return (Contents) new ValueCodec(MOST_VALUES).read(Shape.of(Contents.class), plain);
  }

  /** One byte can stand for a whole entry, so entries are counted before any is made. */
  private static void requireShortLists(byte[] plain) {
    ValueCodec.measureLists(
        plain,
        (field, length) -> {
          long room =
              switch (field) {
                case "parts" -> 10_000;
                case "snapshots" -> MOST_TICKS / 20;
                default -> MOST_TICKS;
              };
          if (length > room) {
            throw tooLarge();
          }
        });
  }

  private static MemoryRecording memoryOf(Contents contents, Description game) throws IOException {
    Tally tally = contents.tally();
    long ticks = tally.ticks();
    if (ticks > MOST_TICKS) {
      throw tooLarge();
    }
    MemoryRecording memory = new MemoryRecording(Bytes.pack(contents.setup()));
    contents.parts().forEach(part -> memory.addParts(Map.of(Bytes.digest(part), Bytes.pack(part))));
    contents.moves().forEach(memory::add);
    for (Snapshot snapshot : contents.snapshots()) {
      if (snapshot.format() > game.format() || snapshot.rules() > game.rules()) {
        throw newer();
      }
      memory.add(snapshot.with(Bytes.pack(snapshot.data())));
    }
    List<Integer> rules = memory.snapshots(ticks).stream().map(Snapshot::rules).toList();
    boolean sound =
        ticks >= 0
            && tally.playedMillis() >= 0
            && Objects.nonNull(tally.outcome())
            && memory.snapshotUpTo(0).filter(first -> first.tick() == 0).isPresent()
            && rules.size() == contents.snapshots().size()
            && rules.equals(rules.stream().sorted().toList())
            && memory.moves(0, ticks).size() == contents.moves().size();
    if (!sound) {
      throw new IOException("its ticks do not add up");
    }
    RunCodec.decodeSetup(memory.setup());
    return memory;
  }

  private static Refusal newer() {
    return new Refusal("This replay was made by a newer Cabinet. Upgrade to watch it.");
  }

  private static Refusal tooLarge() {
    return new Refusal(
        "This replay is too large. The limits are 16 MiB, 64 MiB unpacked, and "
            + Text.number(MOST_TICKS)
            + " ticks.");
  }
}
