package cabinet.engine.codec;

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

  Shape() {}

  public static Shape of(Class<?> type) {
    return OF_CLASS.get(type);
  }

  final void write(@Nullable Object value, Encoder out) {
    if (value == null) {
      out.writeNull();
    } else {
      writeValue(value, out);
    }
  }

  final @Nullable Object read(Decoder in) {
    return in.skipIf(Cbor.NULL) ? absent() : readValue(in);
  }

  abstract void writeValue(Object value, Encoder out);

  abstract Object readValue(Decoder in);

  /** What a stored null stands for. */
  @Nullable Object absent() {
    return null;
  }

  /** Finds the shapes within this one. It comes after construction, since they may include it. */
  void link(Shapes shapes) {}
}
