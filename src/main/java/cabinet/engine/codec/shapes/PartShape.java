package cabinet.engine.codec.shapes;

import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.cbor.Cbor;

/** A {@code @StoredOnce} value, as the digest of its part. After a migration it stands in full. */
final class PartShape extends Shape {
  final Shape whole;

  PartShape(Shape whole) {
    this.whole = whole;
  }

  @Override
  public void link(Shapes shapes) {
    whole.link(shapes);
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    out.writeText(out.parts.digestOf(value, whole, out.budget));
  }

  @Override
  public Object readValue(Decoder in) {
    return in.peekMajor() == Cbor.TEXT
        ? in.parts.valueOf(in.readText(), whole, in.budget)
        : in.parts.intern(whole.readValue(in), whole);
  }
}
