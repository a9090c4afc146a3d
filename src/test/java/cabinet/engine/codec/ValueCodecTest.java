package cabinet.engine.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.StoredOnce;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** What students write comes back whole; what cannot is named; and any bytes are safe to read. */
@SuppressWarnings("unused") // The codec reads the fields.
class ValueCodecTest {
  private final MemoryParts parts = new MemoryParts();
  private final ValueCodec codec = new ValueCodec(parts);

  private byte[] write(Object value) {
    return codec.write(Shape.of(value.getClass()), value);
  }

  @SuppressWarnings("unchecked")
  private <T> T copy(T value) {
    return (T) new ValueCodec(parts).read(Shape.of(value.getClass()), write(value));
  }

  private Object read(Class<?> type, String hex) {
    return codec.read(Shape.of(type), HexFormat.of().parseHex(hex));
  }

  record Rank(int number) implements Comparable<Rank> {
    @Override
    public int compareTo(Rank other) {
      return Integer.compare(number, other.number);
    }
  }

  record Tag(String text) {}

  record Keyed(
      Map<Cell, String> byCell,
      Map<Rank, Integer> byRank,
      Map<Tag, Integer> byTag,
      Map<Menagerie.Card, Integer> byCard,
      Map<List<Integer>, Integer> byList) {}

  record Board(Map<Cell, Integer> pieces) {}

  @Test
  void mapsKeyedByRecordsComeBackInTheirOrderAlsoThroughAMigration() {
    Map<Cell, String> byCell = new LinkedHashMap<>();
    byCell.put(new Cell(9, 9), "first");
    byCell.put(new Cell(0, 0), null);
    Keyed keyed =
        new Keyed(
            byCell,
            new TreeMap<>(Map.of(new Rank(2), 2, new Rank(1), 1)),
            Map.of(new Tag("a"), 1),
            Map.of(new Menagerie.King(), 1),
            Map.of(List.of(1, 2), 3));
    Keyed migrated = (Keyed) codec.read(Shape.of(Keyed.class), write(keyed), tree -> tree);
    for (Keyed copy : List.of(copy(keyed), migrated)) {
      assertThat(copy).isEqualTo(keyed);
      assertThat(copy.byCell().keySet()).containsExactly(new Cell(9, 9), new Cell(0, 0));
      assertThat(copy.byRank()).isInstanceOf(TreeMap.class);
    }
  }

  @Property(seed = "1", tries = 100)
  void equalHashMapsHaveEqualBytesWhateverTheirHistory(@ForAll @Size(max = 40) List<Byte> places) {
    Board small = new Board(new HashMap<>());
    Board large = new Board(HashMap.newHashMap(4096));
    places.forEach(place -> small.pieces().put(new Cell(place, -place), 1));
    places.reversed().forEach(place -> large.pieces().put(new Cell(place, -place), 1));
    Board restored = copy(small);
    List.of(small, large, restored).forEach(board -> board.pieces().put(new Cell(0, 7), 2));
    assertThat(write(small)).isEqualTo(write(large)).isEqualTo(write(restored));
  }

  enum Tile {
    WALL,
    SECRET_DOOR;

    @Override
    public String toString() {
      return "#";
    }
  }

  @StoredOnce
  record Level(int size) {}

  @StoredOnce
  record Deck(int size) {}

  record Extras(Tile tile, EnumSet<Direction> ways, BitSet bits, Level level, Deck deck) {}

  @Test
  void constantsThatLookAlikeAndPartsWithTheSameBytesAreToldApart() {
    Extras extras =
        new Extras(
            Tile.SECRET_DOOR,
            EnumSet.of(Direction.WEST),
            BitSet.valueOf(new long[] {5}),
            new Level(1),
            new Deck(1));
    assertThat(copy(extras)).isEqualTo(extras);
  }

  record Sample(long number, double fraction, String text, List<int[]> rows) {}

  @Property(seed = "2", tries = 300)
  void anyNumbersAndTextComeBack(
      @ForAll long number,
      @ForAll double fraction,
      @ForAll String text,
      @ForAll @Size(max = 5) List<int[]> rows) {
    Sample sample = new Sample(number, fraction, text, rows);
    assertThat(copy(sample)).usingRecursiveComparison().isEqualTo(sample);
  }

  interface Open {}

  record Loose() implements Open {}

  sealed interface Closed {}

  record Nameless() implements Closed {}

  static class Monster {
    int health;
  }

  static final class Dragon extends Monster {
    int fire;
  }

  static final class Den {
    Random random;
    List<Open> open;
    Closed closed;
    Monster[] monsters;
    Map<Cell, Integer> sorted;
    String name;
    Den inner;
    Set<Cell> seen;
    Object thing;
  }

  private String refusalOf(Consumer<Den> change) {
    Den den = new Den();
    change.accept(den);
    return org.assertj.core.api.Assertions.catchThrowableOfType(
            CodecException.class, () -> write(den))
        .getMessage();
  }

  @Test
  void whatCannotBeStoredIsNamed() {
    assertThat(refusalOf(den -> den.random = new Random(1)))
        .isEqualTo("The field random is a java.util.Random, which cannot be stored.");
    assertThat(refusalOf(den -> den.open = List.of(new Loose())))
        .matches("The field open\\[0] is a .*Open, which must be sealed.*");
    assertThat(refusalOf(den -> den.closed = new Nameless()))
        .matches("The field closed is a .*Nameless, .* annotate it with @Stored.");
    assertThat(refusalOf(den -> den.monsters = new Monster[] {new Monster(), new Dragon()}))
        .matches("The field monsters\\[1] holds a .*Dragon, so .*Monster must be sealed.*");
    assertThat(refusalOf(den -> den.sorted = new TreeMap<>(Comparator.comparingInt(Cell::row))))
        .startsWith("The field sorted is sorted by a Comparator");
    assertThat(refusalOf(den -> den.name = "\ud83d")).startsWith("The field name holds half");
    assertThat(refusalOf(den -> den.inner = den))
        .startsWith("The field inner.inner.")
        .endsWith("No object may lead back to itself.");
  }

  @Test
  void whatComesBackSlightlyDifferentIsNamedOnRequest() {
    Den den = new Den();
    Shape shape = Shape.of(Den.class);
    den.seen = new LinkedHashSet<>();
    assertThat(codec.firstInexactField(shape, den)).isEmpty();
    den.thing = new Cell(1, 1);
    assertThat(codec.firstInexactField(shape, den).orElseThrow())
        .startsWith("The field thing holds a cabinet.api.Cell");
    den.seen = new HashSet<>();
    assertThat(codec.firstInexactField(shape, den))
        .contains("The field seen is a HashSet, whose order can change. Use a LinkedHashSet.");
  }

  @Test
  void aFieldMayBeAddedOrMadeTransientButNotDropped() {
    assertThat(read(Sample.class, "a0")).isEqualTo(new Sample(0, 0, null, null));
    assertThat(
            codec.read(
                Shape.of(Menagerie.OnlyTransient.class),
                codec.writePlain(Map.of("cache", List.of(1)))))
        .isInstanceOf(Menagerie.OnlyTransient.class);
    assertThatThrownBy(() -> codec.read(Shape.of(Monster.class), write(new Dragon())))
        .hasMessageMatching("The field fire is stored, but .*Monster has no such field.");
  }

  @Test
  void lengthsDepthAndCountsAreBounded() {
    assertThatThrownBy(() -> read(long[].class, "9a7fffffff00")).hasMessageContaining("cut short");
    assertThatThrownBy(() -> read(byte[].class, "5b7fffffffffffffff"))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> read(String.class, "7bffffffffffffffff"))
        .hasMessageContaining("out of range");
    assertThatThrownBy(() -> read(Integer.class, "1a80000000")).hasMessageContaining("cannot hold");
    assertThatThrownBy(() -> read(Long.class, "fa7fc00000"))
        .hasMessageContaining("cannot hold NaN");
    assertThatThrownBy(() -> read(Integer.class, "0000")).hasMessageContaining("followed by");
    assertThatThrownBy(() -> read(Object.class, "81".repeat(100_000) + "00"))
        .hasMessageContaining("500 deep");
    ValueCodec tight = new ValueCodec(100);
    assertThatThrownBy(() -> tight.write(Shape.of(int[].class), new int[101]))
        .hasMessageContaining("100 values");
    assertThatThrownBy(() ->
            tight.read(Shape.of(Den[].class), HexFormat.of().parseHex("94" + "a0".repeat(20))))
        .hasMessageContaining("100 values");
  }

  @Test
  void partsThatMentionEachOtherCannotMultiplyInAMigration() {
    String digest = parts.put(codec.writePlain("x".repeat(3000)));
    for (int level = 0; level < 40; level++) {
      digest = parts.put(codec.writePlain(List.of(digest, digest)));
    }
    byte[] top = codec.writePlain(digest);
    assertThatThrownBy(() -> codec.read(Shape.of(Object.class), top, tree -> tree))
        .hasMessageContaining("5,000,000 values");
  }

  @Test
  void damagedBytesAreRefusedOrGiveAValueThatCanBeStoredAgain() {
    Menagerie original = new Menagerie();
    original.texts = new String[] {"short"};
    Shape shape = Shape.of(Menagerie.class);
    byte[] sound = write(original);
    Random random = new Random(3);
    int accepted = 0;
    for (int i = 0; i < 5000; i++) {
      byte[] damaged =
          i % 10 == 0 ? Arrays.copyOf(sound, random.nextInt(1, sound.length)) : sound.clone();
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      Object read;
      try {
        read = codec.read(shape, damaged);
      } catch (CodecException refused) {
        continue;
      }
      accepted++;
      byte[] tidy = codec.write(shape, read);
      assertThat(codec.write(shape, codec.read(shape, tidy))).isEqualTo(tidy);
    }
    assertThat(accepted).isBetween(50, 2500);
  }
}
