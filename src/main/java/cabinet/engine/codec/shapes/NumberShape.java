package cabinet.engine.codec.shapes;

import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.cbor.Cbor;
import java.math.BigDecimal;
import java.math.BigInteger;

/** A {@code BigInteger} or {@code BigDecimal} under CBOR's tags for them, or any {@code Number}. */
final class NumberShape extends Shape {
  private static final int POSITIVE = 2;
  private static final int NEGATIVE = 3;
  private static final int DECIMAL = 4;

  private final Class<?> type;

  NumberShape(Class<?> type) {
    this.type = type;
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    switch (value) {
      case BigInteger whole -> {
        out.writeTag(whole.signum() < 0 ? NEGATIVE : POSITIVE);
        out.writeBytes((whole.signum() < 0 ? whole.not() : whole).toByteArray());
      }
      case BigDecimal decimal -> {
        BigInteger digits = decimal.unscaledValue();
        out.writeTag(DECIMAL);
        out.beginArray(2);
        out.writeInt(-decimal.scale());
        writeValue(digits.bitLength() < Long.SIZE ? (Object) digits.longValue() : digits, out);
        out.endArray();
      }
      default -> PlainShape.IN_FIELD.writeValue(value, out);
    }
  }

  @Override
  public Object readValue(Decoder in) {
    if (type == BigInteger.class) {
      return readWhole(in);
    }
    if (in.skipIf(Cbor.TAG + DECIMAL)) {
      in.beginPair();
      int scale = -in.readInt();
      BigInteger digits = readWhole(in);
      in.endArray();
      return new BigDecimal(digits, scale);
    }
    Number number =
        in.peekMajor() == Cbor.TAG ? readWhole(in) : (Number) PlainShape.IN_FIELD.readValue(in);
    if (type != BigDecimal.class) {
      return number;
    }
    return number instanceof BigInteger whole
        ? new BigDecimal(whole)
        : new BigDecimal(number.toString());
  }

  private static BigInteger readWhole(Decoder in) {
    if (in.skipIf(Cbor.TAG + POSITIVE)) {
      return new BigInteger(1, in.readBytes());
    }
    return in.skipIf(Cbor.TAG + NEGATIVE)
        ? new BigInteger(1, in.readBytes()).not()
        : BigInteger.valueOf(in.readLong());
  }
}
