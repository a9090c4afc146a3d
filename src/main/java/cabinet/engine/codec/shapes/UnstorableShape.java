package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;

/** A type that can only be stored while it is null. */
final class UnstorableShape extends Shape {
  private final String problem;

  UnstorableShape(String problem) {
    this.problem = problem;
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    throw new CodecException(problem);
  }

  @Override
  public Object readValue(Decoder in) {
    throw new CodecException(problem);
  }
}
