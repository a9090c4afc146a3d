package cabinet.engine.codec;

/** One walk that writes a value. */
final class Encoder extends CborWriter {
  final PartCache parts;

  /** Whether a value that would come back as something slightly different is an error. */
  final boolean exact;

  Encoder(PartCache parts, Budget budget, boolean exact) {
    super(budget);
    this.parts = parts;
    this.exact = exact;
  }

  /** In an exact walk, objects to a value that will be restored as another class. */
  void requireSameClass(Object value, Class<?> restored) {
    if (exact && value.getClass() != restored) {
      throw new CodecException(
          "holds a "
              + value.getClass().getName()
              + ", which is restored as a "
              + restored.getName());
    }
  }
}
