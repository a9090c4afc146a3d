package cabinet.engine.codec;

import org.jspecify.annotations.Nullable;

/** Where one run keeps the CBOR of its {@code @StoredOnce} values. */
public interface PartStore {
  /** Keeps a part unless it is there already, and gives its digest. */
  String put(byte[] part);

  /** The part with the given digest, if there is one. */
  byte @Nullable [] get(String digest);
}
