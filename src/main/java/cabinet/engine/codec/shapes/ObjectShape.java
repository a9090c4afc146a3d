package cabinet.engine.codec.shapes;

import static java.util.Objects.requireNonNull;

import cabinet.engine.codec.CodecException;
import cabinet.engine.codec.Decoder;
import cabinet.engine.codec.Encoder;
import cabinet.engine.codec.Platform;
import cabinet.engine.codec.Shape;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A class or record, as a map of its fields: a record's in their order, and a class's by name. A
 * record is restored by its canonical constructor, and a class with no constructor run.
 */
final class ObjectShape extends Shape {
  StoredField[] fields = {};
  private final DeclaredType type;
  private final boolean isRecord;
  private final Set<String> transients = new HashSet<>();
  private @Nullable Constructor<?> canonical;
  private @Nullable Supplier<Object> blanks;

  ObjectShape(DeclaredType type) {
    this.type = type;
    isRecord = Record.class.isAssignableFrom(type.raw());
  }

  @Override
  public void link(Shapes shapes) {
    List<StoredField> found = new ArrayList<>();
    for (Field field : instanceFields(type.raw()).values()) {
      if (Modifier.isTransient(field.getModifiers())) {
        transients.add(field.getName());
      } else {
        DeclaredType owner = type.as(field.getDeclaringClass());
        found.add(new StoredField(field, shapes.of(owner.resolve(field.getGenericType()))));
      }
    }
    fields = found.toArray(new StoredField[0]);
    if (isRecord) {
      canonical = canonicalConstructor();
    } else {
      blanks = Platform.blanks(type);
    }
  }

  @Override
  public void writeValue(Object value, Encoder out) {
    if (value.getClass() != type.raw()) {
      requireNoOtherFields(value.getClass());
      out.requireSameClass(value, type.raw());
    }
    if (fields.length == 0 && !isRecord && type.raw().getAnnotations().length == 0) {
      out.writeEmptyMap();
      return;
    }
    out.beginMap(fields.length);
    for (StoredField field : fields) {
      try {
        field.write(value, out);
      } catch (IllegalAccessException | RuntimeException e) {
        throw CodecException.inField(field.name, e);
      }
    }
    out.endMap();
  }

  @Override
  public Object readValue(Decoder in) {
    return blanks != null ? readInto(blanks.get(), in) : readRecord(in);
  }

  private Object readInto(Object blank, Decoder in) {
    int count = 0;
    for (int size = in.beginMap(); in.hasEntry(size, count); count++) {
      int index = readName(count, in);
      if (index < 0) {
        in.skip();
        continue;
      }
      try {
        fields[index].readInto(blank, in);
      } catch (IllegalAccessException | RuntimeException e) {
        throw CodecException.inField(fields[index].name, e);
      }
    }
    payForMissingFields(count, in);
    return blank;
  }

  private Object readRecord(Decoder in) {
    @Nullable Object[] arguments = new Object[fields.length];
    int count = 0;
    for (int size = in.beginMap(); in.hasEntry(size, count); count++) {
      int index = readName(count, in);
      try {
        arguments[index] = fields[index].shape.read(in);
      } catch (RuntimeException e) {
        throw CodecException.inField(fields[index].name, e);
      }
    }
    payForMissingFields(count, in);
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] == null) {
        arguments[i] = fields[i].whenMissing();
      }
    }
    try {
      return requireNonNull(canonical).newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw CodecException.of(e.getCause() != null ? e.getCause() : e);
    }
  }

  /** The index of the field that comes next, or -1 if it is one that is no longer stored. */
  private int readName(int expected, Decoder in) {
    if (expected < fields.length && in.skipIf(fields[expected].encodedName)) {
      return expected;
    }
    String name = in.readText();
    for (int i = 0; i < fields.length; i++) {
      if (fields[i].name.equals(name)) {
        return i;
      }
    }
    if (transients.contains(name)) {
      return -1;
    }
    throw CodecException.inField(
        name, new CodecException("is stored, but " + type.raw().getName() + " has no such field"));
  }

  /** A field that the bytes leave out takes up memory all the same. */
  private void payForMissingFields(int read, Decoder in) {
    in.budget.spend(Math.max(0, fields.length - read));
  }

  private void requireNoOtherFields(Class<?> subclass) {
    for (Field field : instanceFields(subclass).values()) {
      if (!field.getDeclaringClass().isAssignableFrom(type.raw())
          && !Modifier.isTransient(field.getModifiers())) {
        throw new CodecException(
            "holds a "
                + subclass.getName()
                + ", so "
                + type.raw().getName()
                + " must be sealed, with @Stored on each of its variants");
      }
    }
  }

  private Constructor<?> canonicalConstructor() {
    Class<?>[] parameters = new Class<?>[fields.length];
    for (int i = 0; i < fields.length; i++) {
      parameters[i] = fields[i].type();
    }
    try {
      Constructor<?> constructor = type.raw().getDeclaredConstructor(parameters);
      constructor.setAccessible(true);
      return constructor;
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(type.raw() + " has no canonical constructor", e);
    }
  }

  /** In their stored order. A field hides any of the same name in a superclass. */
  private static Map<String, Field> instanceFields(Class<?> type) {
    Map<String, Field> fields =
        Record.class.isAssignableFrom(type) ? new LinkedHashMap<>() : new TreeMap<>();
    for (Class<?> owner = type;
        owner != null && !DeclaredType.of(owner).isLibrary();
        owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
          fields.putIfAbsent(field.getName(), field);
        }
      }
    }
    return fields;
  }
}
