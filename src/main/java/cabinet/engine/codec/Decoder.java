package cabinet.engine.codec;

/** One walk that reads a value. */
final class Decoder extends CborReader {
  final PartCache parts;

  Decoder(byte[] bytes, PartCache parts, Budget budget) {
    super(bytes, budget);
    this.parts = parts;
  }

  /** The one value that the bytes hold. */
  Object readAll(Shape shape) {
    Object value = shape.read(this);
    requireEnd();
    if (value == null) {
      throw new CodecException("is missing");
    }
    return value;
  }
}
