package cabinet.engine.codec.shapes;

import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.cbor.CborWriter;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One field of a class or record: its name in saves, and the way in and out of an object. */
final class StoredField {
  final String name;
  final byte[] encodedName;
  final Shape shape;
  private final Field field;
  private final boolean isInt;

  StoredField(Field field, Shape shape) {
    this.field = field;
    this.shape = shape;
    name = field.getName();
    encodedName = CborWriter.encoded(name);
    isInt = field.getType() == int.class;
    field.setAccessible(true);
  }

  Class<?> type() {
    return field.getType();
  }

  void write(Object owner, Encoder out) throws IllegalAccessException {
    out.writeEncoded(encodedName);
    if (isInt) {
      out.writeInt(field.getInt(owner));
    } else {
      shape.write(field.get(owner), out);
    }
  }

  void readInto(Object owner, Decoder in) throws IllegalAccessException {
    if (isInt) {
      field.setInt(owner, in.readInt());
    } else {
      field.set(owner, shape.read(in));
    }
  }

  /** What a record is given where the bytes do not have this field. */
  @Nullable Object whenMissing() {
    return shape instanceof ScalarShape scalar && scalar.isPrimitive
        ? scalar.zero()
        : shape.absent();
  }
}
