package cabinet.engine.codec;

import cabinet.engine.codec.shapes.DeclaredType;
import cabinet.engine.codec.shapes.LibraryShapes;
import cabinet.engine.codec.shapes.Parsers;
import cabinet.engine.codec.shapes.Shapes;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.sun.SunReflectionFactoryInstantiator;

/**
 * All that the codec needs and a browser's Java lacks. The build for the browser puts a class with
 * the same methods in this one's place.
 */
public final class Platform {
  private Platform() {}

  public static byte[] sha256(byte[] bytes) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(bytes);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  /** What a type directly extends and implements. */
  public static List<DeclaredType> supertypes(DeclaredType type) {
    List<DeclaredType> supertypes = new ArrayList<>();
    for (Type parent : writtenSupertypes(type.raw())) {
      supertypes.add(type.resolve(parent));
    }
    return supertypes;
  }

  /** The types that a sealed one permits; none for any other. */
  public static List<DeclaredType> variants(DeclaredType type) {
    List<DeclaredType> variants = new ArrayList<>();
    if (type.raw().isSealed()) {
      for (Class<?> variant : type.raw().getPermittedSubclasses()) {
        List<DeclaredType> arguments = new ArrayList<>();
        for (TypeVariable<?> variable : variant.getTypeParameters()) {
          arguments.add(valueIn(type, variant, variable));
        }
        variants.add(new DeclaredType(variant, arguments));
      }
    }
    return variants;
  }

  /**
   * Makes objects with nothing in them. A game's constructors make a new game, and may roll dice,
   * so they are never run; only those of Java's own collections are.
   */
  public static Supplier<Object> blanks(DeclaredType type) {
    if (!type.isLibrary()) {
      return new SunReflectionFactoryInstantiator<>(type.raw())::newInstance;
    }
    return () -> {
      try {
        return type.raw().getConstructor().newInstance();
      } catch (ReflectiveOperationException e) {
        throw new CodecException("is a " + type.raw().getName() + ", which cannot be restored", e);
      }
    };
  }

  /** The shape of one of Java's less common value types, such as {@code BigInteger}. */
  public static @Nullable Shape libraryShape(DeclaredType type, Shapes shapes) {
    return LibraryShapes.find(type, shapes);
  }

  /** A class's own way to make a value from text, if it has one. */
  public static @Nullable Function<String, Object> parser(Class<?> type) {
    return Parsers.find(type);
  }

  /** What a variant's variable stands for, where it passes that on to its sealed parent. */
  private static DeclaredType valueIn(DeclaredType parent, Class<?> variant, Type variable) {
    for (Type written : writtenSupertypes(variant)) {
      if (written instanceof ParameterizedType generic && generic.getRawType() == parent.raw()) {
        int index = List.of(generic.getActualTypeArguments()).indexOf(variable);
        return index < 0 ? DeclaredType.OBJECT : parent.argument(index);
      }
    }
    return DeclaredType.OBJECT;
  }

  private static List<Type> writtenSupertypes(Class<?> type) {
    List<Type> written = new ArrayList<>(List.of(type.getGenericInterfaces()));
    if (type.getGenericSuperclass() != null) {
      written.addFirst(type.getGenericSuperclass());
    }
    return written;
  }
}
