package cabinet.engine.codec;

import cabinet.engine.codec.cbor.Cbor;
import cabinet.engine.codec.shapes.DeclaredType;
import cabinet.engine.codec.shapes.Shapes;
import org.jspecify.annotations.Nullable;

/** How the values of one declared type are stored. Once made, a shape may be shared by threads. */
public abstract class Shape {
  private static final ClassValue<Shape> OF_CLASS =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          return new Shapes().of(DeclaredType.of(type));
        }
      };

  public Shape() {}

  public static Shape of(Class<?> type) {
    return OF_CLASS.get(type);
  }

  public final void write(@Nullable Object value, Encoder out) {
    if (value == null) {
      out.writeNull();
    } else {
      writeValue(value, out);
    }
  }

  public final @Nullable Object read(Decoder in) {
    return in.skipIf(Cbor.NULL) ? absent() : readValue(in);
  }

  public abstract void writeValue(Object value, Encoder out);

  public abstract Object readValue(Decoder in);

  /** What a stored null stands for. */
  public @Nullable Object absent() {
    return null;
  }

  /** Finds the shapes within this one. It comes after construction, since they may include it. */
  public void link(Shapes shapes) {}
}
