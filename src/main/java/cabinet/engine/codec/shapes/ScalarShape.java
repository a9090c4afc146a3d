package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import org.jspecify.annotations.Nullable;

/** A primitive, its box, or something that is stored as one piece of text or bytes. */
final class ScalarShape extends Shape {
  enum Kind {
    BOOLEAN(boolean.class, Boolean.class),
    BYTE(byte.class, Byte.class),
    SHORT(short.class, Short.class),
    INT(int.class, Integer.class),
    LONG(long.class, Long.class),
    FLOAT(float.class, Float.class),
    DOUBLE(double.class, Double.class),
    CHAR(char.class, Character.class),
    TEXT(String.class, CharSequence.class),
    CHARS(char[].class, char[].class),
    BYTES(byte[].class, byte[].class);

    private final Class<?> type;
    private final Class<?> alias;

    Kind(Class<?> type, Class<?> alias) {
      this.type = type;
      this.alias = alias;
    }
  }

  static final ScalarShape TEXT = new ScalarShape(Kind.TEXT, false);

  final Kind kind;
  final boolean isPrimitive;

  private ScalarShape(Kind kind, boolean isPrimitive) {
    this.kind = kind;
    this.isPrimitive = isPrimitive;
  }

  static @Nullable ScalarShape find(Class<?> type) {
    for (Kind kind : Kind.values()) {
      if (type == kind.type || type == kind.alias) {
        return new ScalarShape(kind, type.isPrimitive());
      }
    }
    return null;
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    switch (kind) {
      case BOOLEAN -> out.writeBoolean((Boolean) value);
      case BYTE, SHORT, INT -> out.writeInt(((Number) value).intValue());
      case LONG -> out.writeLong((Long) value);
      case FLOAT -> out.writeFloat((Float) value);
      case DOUBLE -> out.writeDouble((Double) value);
      case CHAR, TEXT -> out.writeText(value.toString());
      case CHARS -> out.writeText(new String((char[]) value));
      case BYTES -> out.writeBytes((byte[]) value);
    }
  }

  @Override
  public Object readValue(Decoder in) {
    return switch (kind) {
      case BOOLEAN -> in.readBoolean();
      case BYTE -> (byte) in.readLong(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> (short) in.readLong(Short.MIN_VALUE, Short.MAX_VALUE);
      case INT -> in.readInt();
      case LONG -> in.readLong();
      case FLOAT -> (float) in.readDouble();
      case DOUBLE -> in.readDouble();
      case CHAR, TEXT -> parse(in.readText());
      case CHARS -> in.readText().toCharArray();
      case BYTES -> in.readBytes();
    };
  }

  /** The value that {@code toString} wrote. */
  Object parse(String text) {
    return switch (kind) {
      case BOOLEAN -> Boolean.valueOf(text);
      case BYTE -> Byte.valueOf(text);
      case SHORT -> Short.valueOf(text);
      case INT -> Integer.valueOf(text);
      case LONG -> Long.valueOf(text);
      case FLOAT -> Float.valueOf(text);
      case DOUBLE -> Double.valueOf(text);
      case CHAR -> {
        if (text.length() != 1) {
          throw new CodecException("should be one character");
        }
        yield text.charAt(0);
      }
      case TEXT -> text;
      case CHARS, BYTES -> throw new CodecException("is an array, which cannot be made from text");
    };
  }

  @Override
  public @Nullable Object absent() {
    if (isPrimitive) {
      throw new CodecException("cannot be null");
    }
    return null;
  }

  /** What a primitive field holds before it is set. */
  Object zero() {
    return parse(kind == Kind.CHAR ? "\0" : "0");
  }
}
