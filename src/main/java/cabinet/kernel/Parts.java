package cabinet.kernel;

import static java.util.Objects.requireNonNull;

import cabinet.api.StoredOnce;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.ValueSerializerModifier;

/** One run's {@link StoredOnce} values. Snapshots and commands hold only their digests. */
final class Parts {
  /** The attribute that names the part which is being written out in full. */
  private static final Object WHOLE = new Object();

  private final Map<String, byte[]> packed;
  private final Map<String, byte[]> unsaved = new HashMap<>();
  private final Map<String, Object> values = new HashMap<>();
  private final IdentityHashMap<Object, String> digests = new IdentityHashMap<>();

  Parts(Map<String, byte[]> stored) {
    packed = new HashMap<>(stored);
  }

  ObjectWriter writer() {
    return Cbor.MAPPER.writer().withAttribute(Parts.class, this);
  }

  ObjectReader reader() {
    return Cbor.MAPPER.reader().withAttribute(Parts.class, this);
  }

  /** The parts that have appeared since the last call, by digest. */
  Map<String, byte[]> takeUnsaved() {
    Map<String, byte[]> taken = Map.copyOf(unsaved);
    unsaved.clear();
    return taken;
  }

  /** Replaces each digest in a tree of maps and lists by its part, so that a migration sees all. */
  @Nullable Object inline(@Nullable Object node) {
    return switch (node) {
      case String digest when packed.containsKey(digest) -> inline(read(digest, Object.class));
      case List<?> list -> {
        List<@Nullable Object> copy = new ArrayList<>();
        list.forEach(item -> copy.add(inline(item)));
        yield copy;
      }
      case Map<?, ?> map -> {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        map.forEach((key, value) -> copy.put(String.valueOf(key), inline(value)));
        yield copy;
      }
      case null, default -> node;
    };
  }

  private String digestOf(Object value) {
    String digest = digests.get(value);
    if (digest == null) {
      byte[] plain = writer().withAttribute(WHOLE, value).writeValueAsBytes(value);
      digest = Bytes.digest(plain);
      digests.put(value, digest);
      if (!packed.containsKey(digest)) {
        byte[] part = Bytes.pack(plain);
        packed.put(digest, part);
        unsaved.put(digest, part);
      }
    }
    return digest;
  }

  private Object valueOf(String digest, Class<?> type) {
    Object value = values.get(digest);
    if (value == null) {
      value = read(digest, type);
      values.put(digest, value);
      digests.put(value, digest);
    }
    return value;
  }

  private Object read(String digest, Class<?> type) {
    return reader()
        .forType(type)
        .readValue(Bytes.unpack(requireNonNull(packed.get(digest), "a missing part")));
  }

  static JacksonModule module() {
    return new SimpleModule("parts")
        .setSerializerModifier(
            new ValueSerializerModifier() {
              @Override
              @SuppressWarnings("unchecked") // Jackson only hands it values of its own type.
              public ValueSerializer<?> modifySerializer(
                  SerializationConfig config,
                  BeanDescription.Supplier bean,
                  ValueSerializer<?> whole) {
                return isPart(bean) ? new DigestWriter((ValueSerializer<Object>) whole) : whole;
              }
            })
        .setDeserializerModifier(
            new ValueDeserializerModifier() {
              @Override
              public ValueDeserializer<?> modifyDeserializer(
                  DeserializationConfig config,
                  BeanDescription.Supplier bean,
                  ValueDeserializer<?> whole) {
                return isPart(bean) ? new DigestReader(whole) : whole;
              }
            });
  }

  private static boolean isPart(BeanDescription.Supplier bean) {
    return bean.getBeanClass().isAnnotationPresent(StoredOnce.class);
  }

  private static final class DigestWriter extends ValueSerializer<Object> {
    private final ValueSerializer<Object> whole;

    DigestWriter(ValueSerializer<Object> whole) {
      this.whole = whole;
    }

    @Override
    public void resolve(SerializationContext context) {
      whole.resolve(context);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing large parts by content is what this avoids.
    public void serialize(Object value, JsonGenerator out, SerializationContext context) {
      if (context.getAttribute(WHOLE) == value) {
        whole.serialize(value, out, context);
      } else {
        out.writeString(((Parts) context.getAttribute(Parts.class)).digestOf(value));
      }
    }
  }

  private static final class DigestReader extends DelegatingDeserializer {
    DigestReader(ValueDeserializer<?> whole) {
      super(whole);
    }

    @Override
    protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> whole) {
      return new DigestReader(whole);
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) {
      return in.hasToken(JsonToken.VALUE_STRING)
          ? ((Parts) context.getAttribute(Parts.class)).valueOf(in.getString(), handledType())
          : super.deserialize(in, context);
    }
  }
}
