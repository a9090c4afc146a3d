package cabinet.frontend.browser;

import cabinet.engine.codec.Shape;
import cabinet.engine.codec.shapes.DeclaredType;
import cabinet.engine.codec.shapes.Shapes;
import cabinet.frontend.browser.build.BlankDependency;
import cabinet.frontend.browser.build.TypeTableGenerator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.classlib.java.lang.TClass;
import org.teavm.dependency.PluggableDependency;

/** The codec's {@link Platform}, in a browser. It must have the same public methods. */
public final class BrowserPlatform {
  private static final Map<DeclaredType, List<DeclaredType>> SUPERTYPES = new HashMap<>();
  private static final Map<DeclaredType, List<DeclaredType>> VARIANTS = new HashMap<>();

  static {
    TypeTableGenerator.fill(SUPERTYPES, VARIANTS);
  }

  private BrowserPlatform() {}

  public static byte[] sha256(byte[] bytes) {
    return Sha256.of(bytes);
  }

  public static List<DeclaredType> supertypes(DeclaredType type) {
    return SUPERTYPES.getOrDefault(type, List.of());
  }

  public static List<DeclaredType> variants(DeclaredType type) {
    return VARIANTS.getOrDefault(type, List.of());
  }

  public static Supplier<Object> blanks(DeclaredType type) {
    return () -> {
      if (type.isLibrary()) {
        throw new IllegalArgumentException("a browser cannot make a " + type.raw().getName());
      }
      return blank(type.raw());
    };
  }

  public static @Nullable Shape libraryShape(DeclaredType type, Shapes shapes) {
    return null;
  }

  public static @Nullable Function<String, Object> parser(Class<?> type) {
    return null;
  }

  @PluggableDependency(BlankDependency.class)
  private static Object blank(Class<?> type) {
    TClass<?> runtime = (TClass<?>) (Object) type;
    runtime.initialize();
    return runtime.getClassInfo().newInstance();
  }
}
