package cabinet.cli;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Picocli is compiled for Java 5, and the start-up cache takes no class that old. The build
 * rewrites its classes in Java 8's format, with the same code.
 */
public final class OldClasses {
  private static final ClassTransform RENEWAL =
      ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
          .andThen((renewed, part) ->
              renewed.with(
                  part instanceof ClassFileVersion
                      ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0)
                      : part));

  private OldClasses() {}

  /** Takes the jar. */
  public static void main(String[] arguments) throws IOException {
    ClassFile format = ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
        Stream<Path> classes = Files.list(jar.getPath("picocli"))) {
      for (Path old : classes.toList()) {
        Files.write(old, format.transformClass(format.parse(old), RENEWAL));
      }
    }
  }
}
