package cabinet.engine.codec;

/** A type that can only be stored while it is null. */
final class UnstorableShape extends Shape {
  private final String problem;

  UnstorableShape(String problem) {
    this.problem = problem;
  }

  @Override
  void writeValue(Object value, Encoder out) {
    throw new CodecException(problem);
  }

  @Override
  Object readValue(Decoder in) {
    throw new CodecException(problem);
  }
}
