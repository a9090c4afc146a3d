package cabinet.engine.codec.shapes;

import cabinet.api.Stored;
import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Platform;
import cabinet.engine.codec.Shape;
import cabinet.engine.codec.cbor.CborWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A sealed type, or one of its variants, as {@code {"the variant's stored name": its value}}. */
final class VariantShape extends Shape {
  final Map<String, Variant> byName = new TreeMap<>();
  private final Map<Class<?>, Variant> byClass = new HashMap<>();
  private final DeclaredType type;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Variant(String name, byte[] encodedName, Shape shape) {}

  VariantShape(DeclaredType type) {
    this.type = type;
  }

  @Override
  public void link(Shapes shapes) {
    add(type, shapes);
  }

  private void add(DeclaredType variant, Shapes shapes) {
    Class<?> raw = variant.raw();
    List<DeclaredType> within = raw.isEnum() ? List.of() : Platform.variants(variant);
    within.forEach(each -> add(each, shapes));
    Stored stored = raw.getAnnotation(Stored.class);
    if (variant.isAbstract() || byClass.containsKey(raw) || (stored == null && within.isEmpty())) {
      return;
    }
    // A sealed class may have objects of its own, and need not name them.
    String name =
        stored != null
            ? stored.value()
            : raw.getName().substring(raw.getName().lastIndexOf('.') + 1);
    Shape shape =
        byName.containsKey(name)
            ? new UnstorableShape(
                "is a " + raw.getName() + ", whose @Stored name is another variant's too")
            : shapes.unnamed(variant);
    shape.link(shapes);
    Variant added = new Variant(name, CborWriter.encoded(name), shape);
    byName.putIfAbsent(name, added);
    byClass.put(raw, added);
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    Variant variant = variantOf(value);
    out.beginMap(1);
    out.writeEncoded(variant.encodedName);
    variant.shape.writeValue(value, out);
    out.endMap();
  }

  Variant variantOf(Object value) {
    Class<?> raw =
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    Variant variant = byClass.get(raw);
    if (variant == null) {
      throw new CodecException(
          "is a "
              + raw.getName()
              + (raw.isAnnotationPresent(Stored.class)
                  ? ", which no sealed type permits"
                  : ", which needs a name in saves: annotate it with @Stored"));
    }
    return variant;
  }

  @Override
  public Object readValue(Decoder in) {
    int size = in.beginMap();
    Variant variant = in.hasEntry(size, 0) ? byName.get(in.readText()) : null;
    if (variant == null) {
      throw new CodecException("is none of " + byName.keySet());
    }
    Object value = variant.shape.readValue(in);
    if (in.hasEntry(size, 1)) {
      throw new CodecException("is more than one variant");
    }
    return value;
  }
}
