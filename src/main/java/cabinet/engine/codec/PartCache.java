package cabinet.engine.codec;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which object is which part, so that each is written once and read once in a run. */
public final class PartCache {
  private final @Nullable PartStore store;
  private final IdentityHashMap<Object, String> digests = new IdentityHashMap<>();

  /** By shape too, since values of two types may have the same bytes. */
  private final IdentityHashMap<Shape, Map<String, Object>> values = new IdentityHashMap<>();

  PartCache(@Nullable PartStore store) {
    this.store = store;
  }

  public String digestOf(Object value, Shape whole, Budget budget) {
    String digest = digests.get(value);
    if (digest == null) {
      digest = store(value, whole, budget);
      digests.put(value, digest);
    }
    return digest;
  }

  public Object valueOf(String digest, Shape whole, Budget budget) {
    Object value = valuesOf(whole).get(digest);
    if (value == null) {
      byte[] part = bytesOf(digest);
      if (part == null) {
        throw new CodecException("refers to a part that is missing");
      }
      value = new Decoder(part, this, budget).readAll(whole);
      remember(digest, value, whole);
    }
    return value;
  }

  /** The one object for all that equal this, so that migrated snapshots share their parts too. */
  public Object intern(Object value, Shape whole) {
    String digest = store(value, whole, new Budget(ValueCodec.MOST_VALUES));
    Object known = valuesOf(whole).get(digest);
    if (known == null) {
      remember(digest, value, whole);
    }
    return known == null ? value : known;
  }

  public byte @Nullable [] bytesOf(String digest) {
    return store == null ? null : store.get(digest);
  }

  private String store(Object value, Shape whole, Budget budget) {
    if (store == null) {
      throw new CodecException("is @StoredOnce, but belongs to no run");
    }
    Encoder out = new Encoder(this, budget, false);
    whole.writeValue(value, out);
    return store.put(out.toBytes());
  }

  private void remember(String digest, Object value, Shape whole) {
    valuesOf(whole).put(digest, value);
    digests.put(value, digest);
  }

  private Map<String, Object> valuesOf(Shape whole) {
    return values.computeIfAbsent(whole, _ -> new HashMap<>());
  }
}
