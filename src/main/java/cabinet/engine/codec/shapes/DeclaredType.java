package cabinet.engine.codec.shapes;

import cabinet.engine.codec.Platform;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;

/**
 * A type with its variables filled in, such as {@code List<Cell>}.
 *
 * @param arguments none for a raw type; for an array, the type of its items
 */
public record DeclaredType(Class<?> raw, List<DeclaredType> arguments) {
  public static final DeclaredType OBJECT = new DeclaredType(Object.class, List.of());

  public static DeclaredType of(Class<?> raw) {
    return new DeclaredType(raw, raw.isArray() ? List.of(of(raw.getComponentType())) : List.of());
  }

  /** Whether it belongs to Java itself, whose fields are nobody else's business. */
  public boolean isLibrary() {
    String name = raw.getName();
    return name.startsWith("java.")
        || name.startsWith("javax.")
        || name.startsWith("jdk.")
        || name.startsWith("sun.");
  }

  boolean isAbstract() {
    return raw.isInterface() || (!raw.isEnum() && Modifier.isAbstract(raw.getModifiers()));
  }

  public DeclaredType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : OBJECT;
  }

  int depth() {
    int deepest = 0;
    for (DeclaredType argument : arguments) {
      deepest = Math.max(deepest, argument.depth());
    }
    return deepest + 1;
  }

  /** This type as one of its ancestors: {@code Snake} as {@code Game<Garden, Direction>}. */
  public DeclaredType as(Class<?> ancestor) {
    if (raw != ancestor) {
      for (DeclaredType parent : Platform.supertypes(this)) {
        if (ancestor.isAssignableFrom(parent.raw)) {
          return parent.as(ancestor);
        }
      }
    }
    return new DeclaredType(ancestor, arguments);
  }

  /** What a type that is written in this one's class means here. */
  public DeclaredType resolve(Type written) {
    return switch (written) {
      case Class<?> plain -> of(plain);
      case ParameterizedType generic -> {
        List<DeclaredType> filled = new ArrayList<>();
        for (Type argument : generic.getActualTypeArguments()) {
          filled.add(resolve(argument));
        }
        yield new DeclaredType((Class<?>) generic.getRawType(), filled);
      }
      case GenericArrayType array -> {
        DeclaredType item = resolve(array.getGenericComponentType());
        yield new DeclaredType(Array.newInstance(item.raw, 0).getClass(), List.of(item));
      }
      case WildcardType wildcard -> resolve(wildcard.getUpperBounds()[0]);
      case TypeVariable<?> variable -> valueOf(variable);
      default -> OBJECT;
    };
  }

  private DeclaredType valueOf(TypeVariable<?> variable) {
    TypeVariable<?>[] variables = raw.getTypeParameters();
    for (int i = 0; i < variables.length; i++) {
      if (variables[i].getName().equals(variable.getName()) && argument(i).raw != Object.class) {
        return argument(i);
      }
    }
    // A bound may mention its own variable, so its arguments are left out.
    Type bound = variable.getBounds()[0];
    return resolve(bound instanceof ParameterizedType generic ? generic.getRawType() : bound);
  }
}
