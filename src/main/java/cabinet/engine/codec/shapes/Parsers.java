package cabinet.engine.codec.shapes;

import cabinet.engine.codec.CodecException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds how a class makes its values from text, so that they can be a map's keys as text. */
public final class Parsers {
  private static final List<String> FACTORIES = List.of("valueOf", "fromString", "parse");

  private Parsers() {}

  public static @Nullable Function<String, Object> find(Class<?> type) {
    List<Executable> candidates = new ArrayList<>();
    if (!Modifier.isAbstract(type.getModifiers())) {
      candidates.addAll(List.of(type.getDeclaredConstructors()));
    }
    for (String name : FACTORIES) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals(name)
            && Modifier.isStatic(method.getModifiers())
            && method.getReturnType() == type) {
          candidates.add(method);
        }
      }
    }
    for (Executable candidate : candidates) {
      if (candidate.getParameterCount() == 1
          && List.of(String.class, CharSequence.class).contains(candidate.getParameterTypes()[0])
          && candidate.trySetAccessible()) {
        return text -> call(candidate, text);
      }
    }
    return null;
  }

  private static Object call(Executable parser, String text) {
    try {
      return parser instanceof Method factory
          ? factory.invoke(null, text)
          : ((Constructor<?>) parser).newInstance(text);
    } catch (ReflectiveOperationException e) {
      throw new CodecException("cannot be made from its text", e);
    }
  }
}
