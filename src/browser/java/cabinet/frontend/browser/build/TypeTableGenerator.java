package cabinet.frontend.browser.build;

import static org.teavm.metaprogramming.Metaprogramming.emit;
import static org.teavm.metaprogramming.Metaprogramming.environment;

import cabinet.engine.codec.Platform;
import cabinet.engine.codec.shapes.DeclaredType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.extension.introspect.IntrospectClass;
import org.teavm.metaprogramming.CompileTime;
import org.teavm.metaprogramming.Meta;
import org.teavm.metaprogramming.Value;

/** Asks the JVM, during the build, what a browser cannot say about types, and compiles it in. */
@CompileTime
public final class TypeTableGenerator {
  private TypeTableGenerator() {}

  /** Fills the tables with what {@link Platform} gives for each stored type. */
  @Meta
  public static native void fill(
      Map<DeclaredType, List<DeclaredType>> supertypes,
      Map<DeclaredType, List<DeclaredType>> variants);

  @SuppressWarnings("UnusedMethod") // TeaVM runs it to write the body of the method above.
  private static void fill(
      Value<Map<DeclaredType, List<DeclaredType>>> supertypes,
      Value<Map<DeclaredType, List<DeclaredType>>> variants) {
    for (DeclaredType type : StoredTypes.all()) {
      put(
          supertypes,
          type,
          Platform.supertypes(type).stream().filter(parent -> !parent.isLibrary()).toList());
      put(variants, type, Platform.variants(type));
    }
  }

  private static void put(
      Value<Map<DeclaredType, List<DeclaredType>>> table,
      DeclaredType type,
      List<DeclaredType> related) {
    if (!related.isEmpty()) {
      Value<DeclaredType> key = constant(type);
      Value<List<DeclaredType>> value = constants(related);
      emit(() -> table.get().put(key.get(), value.get()));
    }
  }

  private static Value<DeclaredType> constant(DeclaredType type) {
    IntrospectClass<?> raw = environment().findClass(type.raw());
    Value<List<DeclaredType>> arguments = constants(type.arguments());
    return emit(() -> new DeclaredType(raw.asJavaClass(), arguments.get()));
  }

  private static Value<List<DeclaredType>> constants(List<DeclaredType> types) {
    Value<List<DeclaredType>> list = emit(() -> new ArrayList<DeclaredType>());
    for (DeclaredType type : types) {
      Value<DeclaredType> item = constant(type);
      emit(() -> list.get().add(item.get()));
    }
    return list;
  }
}
