package cabinet.engine.codec;

import cabinet.engine.codec.cbor.Cbor;
import cabinet.engine.codec.cbor.CborReader;
import cabinet.engine.codec.shapes.PlainShape;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;

/**
 * Writes values as CBOR and reads them back. Whatever goes wrong is a {@link CodecException}. One
 * codec remembers one run's parts, and is for one thread at a time.
 */
public final class ValueCodec {
  /** The most fields, items and entries in one value, its parts included. */
  public static final int MOST_VALUES = 5_000_000;

  private final PartCache parts;
  private final long mostValues;

  /** A codec for a run's states and commands. */
  public ValueCodec(PartStore store) {
    parts = new PartCache(store);
    mostValues = MOST_VALUES;
  }

  /** A codec for values that have no parts. */
  public ValueCodec(long mostValues) {
    parts = new PartCache(null);
    this.mostValues = mostValues;
  }

  public byte[] write(Shape shape, Object value) {
    return write(shape, value, false);
  }

  public Object read(Shape shape, byte[] bytes) {
    try {
      return new Decoder(bytes, parts, new Budget(mostValues)).readAll(shape);
    } catch (RuntimeException e) {
      throw CodecException.of(e);
    }
  }

  /**
   * Reads a value of an earlier shape.
   *
   * @param migration is given plain maps, lists, text and numbers, with each part in place
   */
  public Object read(Shape shape, byte[] bytes, UnaryOperator<Object> migration) {
    Object migrated = migration.apply(read(PlainShape.IN_MIGRATION, bytes));
    return read(shape, write(PlainShape.IN_MIGRATION, migrated));
  }

  /** The bytes as plain maps, lists, text and numbers, with each part as its digest. */
  public Object readPlain(byte[] bytes) {
    return read(PlainShape.IN_FIELD, bytes);
  }

  public byte[] writePlain(Object plain) {
    return write(PlainShape.IN_FIELD, plain);
  }

  /**
   * A sentence about the first field that can be stored but does not come back quite as it was,
   * such as a {@code HashSet}. That is harmless unless the game depends on the difference.
   */
  public Optional<String> firstInexactField(Shape shape, Object value) {
    try {
      write(shape, value, true);
      return Optional.empty();
    } catch (CodecException inexact) {
      return Optional.of(inexact.getMessage());
    }
  }

  /** Tells the name and length of each list among an object's fields, and makes none of them. */
  public static void measureLists(byte[] bytes, ObjIntConsumer<String> listener) {
    CborReader in = new CborReader(bytes, new Budget(Long.MAX_VALUE));
    for (int size = in.beginMap(), i = 0; in.hasEntry(size, i); i++) {
      String name = in.readText();
      if (in.peekMajor() == Cbor.ARRAY) {
        int items = in.beginArray();
        listener.accept(name, items);
        in.skipItems(items);
      } else {
        in.skip();
      }
    }
  }

  private byte[] write(Shape shape, Object value, boolean exact) {
    try {
      Encoder out = new Encoder(parts, new Budget(mostValues), exact);
      shape.write(value, out);
      return out.toBytes();
    } catch (RuntimeException e) {
      throw CodecException.of(e);
    }
  }
}
