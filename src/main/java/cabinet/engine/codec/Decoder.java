package cabinet.engine.codec;

import cabinet.engine.codec.cbor.CborReader;

/** One walk that reads a value. */
public final class Decoder extends CborReader {
  public final PartCache parts;

  public Decoder(byte[] bytes, PartCache parts, Budget budget) {
    super(bytes, budget);
    this.parts = parts;
  }

  /** The one value that the bytes hold. */
  public Object readAll(Shape shape) {
    Object value = shape.read(this);
    requireEnd();
    if (value == null) {
      throw new CodecException("is missing");
    }
    return value;
  }
}
