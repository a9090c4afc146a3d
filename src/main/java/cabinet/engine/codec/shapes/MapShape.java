package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Platform;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.cbor.Cbor;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A map, in its own order. It is a CBOR map if its keys can be written as text or whole numbers and
 * made again from that; otherwise it is a list of {@link Pairs}.
 */
final class MapShape extends Shape {
  private final DeclaredType declared;
  private final Supplier<Object> blanks;
  Shape key = PlainShape.IN_FIELD;
  Shape value = PlainShape.IN_FIELD;
  private @Nullable Function<String, Object> parser;

  /** Whether the parser is the key's own, which need not undo its {@code toString}. */
  private boolean parserIsUnproven;

  MapShape(DeclaredType type) {
    declared = type.isLibrary() ? type : type.as(Map.class);
    blanks = Containers.maps(type, declared.argument(0).raw());
  }

  @Override
  public void link(Shapes shapes) {
    Class<?> keyClass = declared.argument(0).raw();
    key = keyClass.isEnum() ? new EnumShape(keyClass) : shapes.of(declared.argument(0));
    value = shapes.of(declared.argument(1));
    if (key instanceof EnumShape constants) {
      parser = constants::parse;
    } else if (key instanceof ScalarShape scalar && !keyClass.isArray()) {
      parser = scalar::parse;
    } else if (key instanceof PlainShape) {
      parser = text -> text;
    } else {
      parser = Platform.parser(keyClass);
      parserIsUnproven = true;
    }
  }

  @Override
  public void writeValue(Object any, Encoder out) {
    Map<?, ?> map = (Map<?, ?>) any;
    if (!hasTextKeys(map)) {
      Pairs.write(map, key, value, out);
      return;
    }
    if (out.exact) {
      Containers.requireSameOrder(map, blanks.get(), out);
    }
    out.beginMap(map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      try {
        if (key instanceof EnumShape && entry.getKey() != null) {
          key.writeValue(entry.getKey(), out);
        } else {
          writeKey(entry.getKey(), out);
        }
        value.write(entry.getValue(), out);
      } catch (RuntimeException e) {
        throw CodecException.inItem(String.valueOf(entry.getKey()), e);
      }
    }
    out.endMap();
  }

  static void writeKey(@Nullable Object key, Encoder out) {
    if (key == null) {
      throw new CodecException("has null as its key, which cannot be stored");
    } else if (key instanceof Integer || key instanceof Long) {
      out.writeLong(((Number) key).longValue());
    } else {
      out.writeText(key.toString());
    }
  }

  @Override
  @SuppressWarnings("unchecked") // It is empty, and the two shapes are of the right types.
  public Object readValue(Decoder in) {
    Map<@Nullable Object, @Nullable Object> map =
        (Map<@Nullable Object, @Nullable Object>) blanks.get();
    if (in.peekMajor() == Cbor.ARRAY) {
      return Pairs.read(map, declared.raw() == Map.class, key, value, in);
    }
    for (int size = in.beginMap(), i = 0; in.hasEntry(size, i); i++) {
      String text = in.readKey();
      if (parser == null) {
        throw new CodecException("should be a list of pairs, but is a map");
      }
      try {
        map.put(parser.apply(text), value.read(in));
      } catch (RuntimeException e) {
        throw CodecException.inItem(i, e);
      }
    }
    return map;
  }

  private boolean hasTextKeys(Map<?, ?> map) {
    if (parser == null) {
      return false;
    }
    if (parserIsUnproven) {
      for (Object each : map.keySet()) {
        if (!comesBack(each, parser)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean comesBack(Object key, Function<String, Object> parser) {
    try {
      return parser.apply(String.valueOf(key)).equals(key);
    } catch (CodecException notItsText) {
      return false;
    }
  }
}
