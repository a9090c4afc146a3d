package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.cbor.Cbor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A map whose keys are records or other objects, as a list of {@code [key, value]}. A map that does
 * not keep the order of insertion says so in a word before the first pair, and comes back the same.
 */
final class Pairs {
  private static final String HASHED = "hashed";
  private static final String SORTED = "sorted";

  private Pairs() {}

  static void write(Map<?, ?> map, Shape key, Shape value, Encoder out) {
    if (Containers.comparatorOf(map) != null) {
      throw Containers.sortedByComparator();
    }
    boolean hashed = map.getClass() == HashMap.class;
    boolean marked = hashed || map instanceof SortedMap;
    out.beginArray(map.size() + (marked ? 1 : 0));
    if (marked) {
      out.writeText(hashed ? HASHED : SORTED);
    }
    List<byte[]> loose = new ArrayList<>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      Encoder pair = hashed ? new Encoder(out.parts, out.budget, out.exact) : out;
      try {
        pair.beginArray(2);
        key.write(entry.getKey(), pair);
        value.write(entry.getValue(), pair);
        pair.endArray();
      } catch (RuntimeException e) {
        throw CodecException.inItem(String.valueOf(entry.getKey()), e);
      }
      if (hashed) {
        loose.add(pair.toBytes());
      }
    }
    // Hash order differs between runs, and equal maps must give equal bytes.
    loose.sort(Pairs::compare);
    loose.forEach(out::writeEncoded);
    out.endArray();
  }

  /** Fills the blank map; or, if any map will do, one of the kind that was written. */
  static Object read(
      Map<@Nullable Object, @Nullable Object> blank,
      boolean anyMap,
      Shape key,
      Shape value,
      Decoder in) {
    Map<@Nullable Object, @Nullable Object> map = blank;
    int size = in.beginArray();
    if (size > 0 && in.peekMajor() == Cbor.TEXT) {
      size--;
      Map<@Nullable Object, @Nullable Object> written =
          switch (in.readText()) {
            case HASHED -> new HashMap<>();
            case SORTED -> new TreeMap<>();
            default -> throw new CodecException("should be a list of pairs");
          };
      map = anyMap ? written : blank;
    }
    for (int i = 0; i < size; i++) {
      try {
        in.beginPair();
        map.put(key.read(in), value.read(in));
        in.endArray();
      } catch (RuntimeException e) {
        throw CodecException.inItem(i, e);
      }
    }
    in.endArray();
    return map;
  }

  private static int compare(byte[] one, byte[] other) {
    for (int i = 0; i < Math.min(one.length, other.length); i++) {
      if (one[i] != other[i]) {
        return (one[i] & 0xff) - (other[i] & 0xff);
      }
    }
    return one.length - other.length;
  }
}
