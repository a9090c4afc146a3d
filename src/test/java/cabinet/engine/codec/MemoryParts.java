package cabinet.engine.codec;

import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;

/** A run's parts, unpacked. */
public final class MemoryParts implements PartStore {
  final Map<String, byte[]> parts = new TreeMap<>();

  @Override
  public String put(byte[] part) {
    String digest = HexFormat.of().formatHex(Platform.sha256(part), 0, 16);
    parts.put(digest, part);
    return digest;
  }

  @Override
  public byte[] get(String digest) {
    return parts.get(digest);
  }
}
