package cabinet.engine.codec.shapes;

import cabinet.api.Stored;
import cabinet.api.StoredOnce;
import cabinet.engine.codec.Platform;
import cabinet.engine.codec.Shape;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Chooses the shape of a type, and of every type that can be reached from it. */
public final class Shapes {
  /** Only a class such as {@code A<T>} with a field {@code A<List<T>>} gets this far. */
  private static final int MOST_TYPE_DEPTH = 12;

  private final Map<DeclaredType, Shape> made = new LinkedHashMap<>();

  public Shape of(DeclaredType type) {
    Shape shape = made.get(type);
    if (shape == null) {
      shape = choose(type);
      made.put(type, shape);
      shape.link(this);
    }
    return shape;
  }

  /** Every type that has been met. A build for the browser must keep what is known of them. */
  public Set<DeclaredType> types() {
    return Collections.unmodifiableSet(made.keySet());
  }

  private Shape choose(DeclaredType type) {
    Class<?> raw = type.raw();
    if (type.depth() > MOST_TYPE_DEPTH) {
      return new UnstorableShape("has a type that grows without end");
    }
    if (raw.isAnnotationPresent(Stored.class)
        || (!type.isLibrary() && !raw.isEnum() && !Platform.variants(type).isEmpty())) {
      return new VariantShape(type);
    }
    return unnamed(type);
  }

  /** The shape of a type without the name that it has as a variant. It is not yet linked. */
  Shape unnamed(DeclaredType type) {
    Class<?> raw = type.raw();
    Shape shape = ScalarShape.find(raw);
    if (shape != null) {
      return shape;
    } else if (raw == Object.class) {
      return PlainShape.IN_FIELD;
    } else if (raw.isArray()) {
      return new ArrayShape(type);
    } else if (raw == Iterable.class || Collection.class.isAssignableFrom(raw)) {
      return new CollectionShape(type);
    } else if (Map.class.isAssignableFrom(raw)) {
      return new MapShape(type);
    } else if (type.isLibrary()) {
      shape = ConvertedShape.find(type, this);
      shape = shape != null ? shape : Platform.libraryShape(type, this);
    }
    if (shape != null) {
      return shape;
    } else if (raw.isEnum()) {
      return new EnumShape(raw);
    } else if (type.isLibrary()) {
      return new UnstorableShape("is a " + raw.getName() + ", which cannot be stored");
    } else if (type.isAbstract()) {
      return new UnstorableShape(
          "is a " + raw.getName() + ", which must be sealed, with @Stored on each of its variants");
    }
    Shape fields = new ObjectShape(type);
    return raw.isAnnotationPresent(StoredOnce.class) ? new PartShape(fields) : fields;
  }
}
