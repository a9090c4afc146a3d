package cabinet.engine.recording;

import cabinet.api.StoredOnce;
import cabinet.engine.codec.PartStore;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run's {@link StoredOnce} values, packed. Snapshots and commands hold only their digests. */
final class Parts implements PartStore {
  private final Map<String, byte[]> packed;
  private final Map<String, byte[]> unsaved = new HashMap<>();

  Parts(Map<String, byte[]> stored) {
    packed = new HashMap<>(stored);
  }

  @Override
  public String put(byte[] plain) {
    String digest = Bytes.digest(plain);
    if (!packed.containsKey(digest)) {
      byte[] part = Bytes.pack(plain);
      packed.put(digest, part);
      unsaved.put(digest, part);
    }
    return digest;
  }

  @Override
  public byte @Nullable [] get(String digest) {
    byte[] part = packed.get(digest);
    return part == null ? null : Bytes.unpack(part);
  }

  /** The parts that have appeared since the last call, by digest. */
  Map<String, byte[]> takeUnsaved() {
    Map<String, byte[]> taken = Map.copyOf(unsaved);
    unsaved.clear();
    return taken;
  }
}
