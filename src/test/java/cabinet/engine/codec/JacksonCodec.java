package cabinet.engine.codec;

import cabinet.api.Game;
import cabinet.api.StoredOnce;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.JavaType;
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
import tools.jackson.databind.type.TypeFactory;

/** How Cabinet 0.1.0 stored values: the codec's oracle in tests, and its peer in a benchmark. */
public final class JacksonCodec {
  /** The attribute that names the part which is being written out in full. */
  private static final Object WHOLE = new Object();

  private final PartStore store;
  private final Map<String, Object> values = new HashMap<>();
  private final IdentityHashMap<Object, String> digests = new IdentityHashMap<>();

  public JacksonCodec(PartStore store) {
    this.store = store;
  }

  /** The type of a game's state. */
  public static JavaType stateType(Game<?, ?> game) {
    TypeFactory types = JacksonMapper.MAPPER.getTypeFactory();
    return types.findTypeParameters(types.constructType(game.getClass()), Game.class)[0];
  }

  static JavaType commandsType(Game<?, ?> game) {
    TypeFactory types = JacksonMapper.MAPPER.getTypeFactory();
    return types.constructCollectionType(
        List.class, types.findTypeParameters(types.constructType(game.getClass()), Game.class)[1]);
  }

  public ObjectWriter writer() {
    return JacksonMapper.MAPPER.writer().withAttribute(JacksonCodec.class, this);
  }

  public ObjectReader reader() {
    return JacksonMapper.MAPPER.reader().withAttribute(JacksonCodec.class, this);
  }

  private String digestOf(Object value) {
    String digest = digests.get(value);
    if (digest == null) {
      byte[] plain = writer().withAttribute(WHOLE, value).writeValueAsBytes(value);
      digest = store.put(plain);
      digests.put(value, digest);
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
    return reader().forType(type).readValue(store.get(digest));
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
        out.writeString(((JacksonCodec) context.getAttribute(JacksonCodec.class)).digestOf(value));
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
          ? ((JacksonCodec) context.getAttribute(JacksonCodec.class))
              .valueOf(in.getString(), handledType())
          : super.deserialize(in, context);
    }
  }
}
