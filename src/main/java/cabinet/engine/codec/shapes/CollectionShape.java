package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Shape;
import java.util.Collection;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list, set or queue, as a list in its own order. */
final class CollectionShape extends Shape {
  final DeclaredType type;
  private final DeclaredType itemType;
  private final Supplier<Object> blanks;
  Shape item = PlainShape.IN_FIELD;

  CollectionShape(DeclaredType type) {
    this.type = type;
    itemType = (type.isLibrary() ? type : type.as(Collection.class)).argument(0);
    blanks = Containers.collections(type, itemType.raw());
  }

  @Override
  public void link(Shapes shapes) {
    item = shapes.of(itemType);
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    if (!(value instanceof Collection<?> items)) {
      throw new CodecException("is a " + value.getClass().getName() + ", which cannot be stored");
    }
    if (out.exact) {
      Containers.requireSameOrder(value, blanks.get(), out);
    }
    writeItems(items, item, out);
  }

  static void writeItems(Collection<?> items, Shape item, Encoder out) {
    out.beginArray(items.size());
    int i = 0;
    try {
      for (Object each : items) {
        item.write(each, out);
        i++;
      }
    } catch (RuntimeException e) {
      throw CodecException.inItem(i, e);
    }
    out.endArray();
  }

  @Override
  @SuppressWarnings("unchecked") // It is empty, and the shape of its items is of the right type.
  public Object readValue(Decoder in) {
    return readItems((Collection<@Nullable Object>) blanks.get(), item, in);
  }

  static Object readItems(Collection<@Nullable Object> items, Shape item, Decoder in) {
    int size = in.beginArray();
    int i = 0;
    try {
      for (; i < size; i++) {
        items.add(item.read(in));
      }
    } catch (RuntimeException e) {
      throw CodecException.inItem(i, e);
    }
    in.endArray();
    return items;
  }
}
