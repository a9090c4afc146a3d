package cabinet.frontend.browser.build;

import cabinet.engine.codec.shapes.DeclaredType;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyPlugin;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.ValueType;

/** Tells TeaVM, which drops what no constructor makes, that a method makes objects of a class. */
public final class BlankDependency implements DependencyPlugin {
  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    Set<ValueType> stored = new HashSet<>();
    for (DeclaredType type : StoredTypes.all()) {
      if (!Modifier.isAbstract(type.raw().getModifiers())) {
        stored.add(ValueType.parse(type.raw()));
      }
    }
    method
        .getVariable(1)
        .getClassValueNode()
        .addConsumer(type -> {
          if (stored.contains(type.getValueType())) {
            method.getResult().propagate(type);
          }
        });
  }
}
