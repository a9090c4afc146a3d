package cabinet.engine.codec.cbor;

/** The numbers of RFC 8949. An item's first byte is its major type plus a size or a small value. */
public final class Cbor {
  public static final int UNSIGNED = 0x00;
  public static final int NEGATIVE = 0x20;
  public static final int BYTES = 0x40;
  public static final int TEXT = 0x60;
  public static final int ARRAY = 0x80;
  public static final int MAP = 0xa0;
  public static final int TAG = 0xc0;
  static final int SIMPLE = 0xe0;

  /** The size that says that one byte follows. The next three say two, four and eight. */
  static final int ONE_BYTE = 24;

  /** The size of an item that runs up to a {@link #BREAK}. */
  static final int INDEFINITE = 31;

  static final int FALSE = 0xf4;
  static final int TRUE = 0xf5;
  public static final int NULL = 0xf6;
  public static final int FLOAT = 0xfa;
  public static final int DOUBLE = 0xfb;
  static final int BREAK = 0xff;

  private Cbor() {}
}
