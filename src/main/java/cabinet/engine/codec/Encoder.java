package cabinet.engine.codec;

import cabinet.engine.codec.cbor.CborWriter;

/** One walk that writes a value. */
public final class Encoder extends CborWriter {
  public final PartCache parts;

  /** Whether a value that would come back as something slightly different is an error. */
  public final boolean exact;

  public Encoder(PartCache parts, Budget budget, boolean exact) {
    super(budget);
    this.parts = parts;
    this.exact = exact;
  }

  /** In an exact walk, objects to a value that will be restored as another class. */
  public void requireSameClass(Object value, Class<?> restored) {
    if (exact && value.getClass() != restored) {
      throw new CodecException(
          "holds a "
              + value.getClass().getName()
              + ", which is restored as a "
              + restored.getName());
    }
  }
}
