package cabinet.frontend.browser.build;

import cabinet.api.Game;
import cabinet.engine.codec.shapes.DeclaredType;
import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;

/** Keeps the fields of what is stored, and the constructors of such records, for reflection. */
public final class StoredFieldsPolicy extends SimpleReflectionPolicy {
  @Override
  protected void setup() {
    for (DeclaredType type : StoredTypes.all()) {
      Class<?> raw = type.raw();
      if (!raw.isEnum() && !Game.class.isAssignableFrom(raw)) {
        ClassPolicy policy = selectClass(raw.getName()).reflectableFields(INSTANCE);
        if (raw.isRecord()) {
          policy.reflectableMethods(named("<init>"));
        }
      }
    }
  }
}
