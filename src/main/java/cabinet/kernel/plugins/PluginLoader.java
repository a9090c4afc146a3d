package cabinet.kernel.plugins;

import cabinet.api.Game;
import cabinet.api.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Loads a plug-in's jar, with a {@link Watchdog} check at the start of each method and at each
 * branch.
 */
final class PluginLoader extends URLClassLoader {
  private static final ClassDesc FUSE = ClassDesc.of(Watchdog.class.getName());

  private static final CodeTransform FUSING =
      new CodeTransform() {
        @Override
        public void atStart(CodeBuilder code) {
          code.invokestatic(FUSE, "check", ConstantDescs.MTD_void);
        }

        @Override
        public void accept(CodeBuilder code, CodeElement element) {
          if (element instanceof BranchInstruction) {
            atStart(code);
          }
          code.with(element);
        }
      };

  PluginLoader(Path jar) throws IOException {
    super(new URL[] {jar.toUri().toURL()}, PluginLoader.class.getClassLoader());
  }

  Game<?, ?> instantiate(String className) {
    return Watchdog.call(() -> {
      try {
        Constructor<?> constructor = loadClass(className).getDeclaredConstructor();
        constructor.setAccessible(true);
        return (Game<?, ?>) constructor.newInstance();
      } catch (NoSuchMethodException e) {
        throw new Refusal(className + " needs a constructor that takes no arguments.", e);
      } catch (ReflectiveOperationException | LinkageError | ClassCastException e) {
        throw new Refusal(
            className + " cannot be loaded: " + Objects.requireNonNullElse(e.getCause(), e), e);
      }
    });
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      ClassFile files =
          ClassFile.of(
              ClassFile.ClassHierarchyResolverOption.of(
                  ClassHierarchyResolver.defaultResolver()
                      .orElse(ClassHierarchyResolver.ofResourceParsing(this))));
      byte[] fused =
          files.transformClass(
              files.parse(in.readAllBytes()), ClassTransform.transformingMethodBodies(FUSING));
      return defineClass(name, fused, 0, fused.length);
    } catch (IOException | IllegalArgumentException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
