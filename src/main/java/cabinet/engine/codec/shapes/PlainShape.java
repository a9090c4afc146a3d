package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.cbor.Cbor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value whose type is not known. It is read as plain data: maps with text keys, lists, text,
 * bytes, numbers and booleans. Anything else is written as its own class would be.
 */
public final class PlainShape extends Shape {
  /** For a field that is declared as {@code Object}. */
  public static final PlainShape IN_FIELD = new PlainShape(false);

  /** For a migration, which sees each part in place, and may put in objects of the game's types. */
  public static final PlainShape IN_MIGRATION = new PlainShape(true);

  private final boolean migrating;

  private PlainShape(boolean migrating) {
    this.migrating = migrating;
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    if (value instanceof Collection<?> items) {
      CollectionShape.writeItems(items, this, out);
    } else if (value instanceof Map<?, ?> map) {
      writeMap(map, out);
    } else {
      Shape shape =
          Shape.of(
              value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass());
      if (shape instanceof PlainShape) {
        out.writeEmptyMap();
      } else if (out.exact && !(shape instanceof ScalarShape)) {
        throw new CodecException(
            "holds a "
                + value.getClass().getName()
                + ", and must be declared as one, not as Object");
      } else if (!migrating && shape instanceof VariantShape named) {
        named.variantOf(value).shape().writeValue(value, out);
      } else {
        shape.writeValue(value, out);
      }
    }
  }

  private void writeMap(Map<?, ?> map, Encoder out) {
    out.beginMap(map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      try {
        MapShape.writeKey(entry.getKey(), out);
        write(entry.getValue(), out);
      } catch (RuntimeException e) {
        throw CodecException.inField(String.valueOf(entry.getKey()), e);
      }
    }
    out.endMap();
  }

  @Override
  public Object readValue(Decoder in) {
    return switch (in.peekMajor()) {
      case Cbor.UNSIGNED, Cbor.NEGATIVE -> {
        long number = in.readLong();
        yield number == (int) number ? (Object) (int) number : (Object) number;
      }
      case Cbor.BYTES -> in.readBytes();
      case Cbor.TEXT -> migrating ? readTextOrPart(in) : in.readText();
      case Cbor.ARRAY -> CollectionShape.readItems(new ArrayList<>(), this, in);
      case Cbor.MAP -> {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (int size = in.beginMap(), i = 0; in.hasEntry(size, i); i++) {
          map.put(in.readKey(), read(in));
        }
        yield map;
      }
      case Cbor.TAG -> Shape.of(Number.class).readValue(in);
      default ->
          switch (in.peek()) {
            case Cbor.FLOAT -> (float) in.readDouble();
            case Cbor.DOUBLE -> in.readDouble();
            default -> in.readBoolean();
          };
    };
  }

  private Object readTextOrPart(Decoder in) {
    String text = in.readText();
    byte[] part = in.parts.bytesOf(text);
    if (part == null) {
      return text;
    }
    // Each mention is a copy that the migration may change, so each pays for its bytes.
    in.budget.spend(part.length / 16);
    in.budget.descend();
    Object value = new Decoder(part, in.parts, in.budget).readAll(this);
    in.budget.ascend();
    return value;
  }
}
