package cabinet.kernel.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.kernel.files.SafeFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A game in one Java file. */
record SourceFile(Path path) {
  /** Compiles it into a jar, by way of a scratch folder, and returns the names of its classes. */
  List<String> compileInto(Path jar, Path scratch, Consumer<String> report) throws IOException {
    Path classes = Files.createDirectory(scratch.resolve("classes"));
    compile(classes, report);
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(classes);
        JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String entry = classes.relativize(file).toString().replace('\\', '/');
        out.putNextEntry(new JarEntry(entry));
        Files.copy(file, out);
        names.add(entry.replaceFirst("\\.class$", "").replace('/', '.'));
      }
    }
    return names;
  }

  private void compile(Path classes, Consumer<String> report) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new Refusal("This Java has no compiler. Run Cabinet on a JDK, or add a jar.");
    }
    // Some editors begin a file with a byte-order mark, which the compiler takes for a mistake.
    String text =
        new String(SafeFile.read(path, InputStream::readAllBytes), UTF_8).replace("\ufeff", "");
    Path copy =
        Files.writeString(
            classes.resolveSibling(
                String.valueOf(path.getFileName()).replaceFirst("(?i)\\.java$", ".java")),
            text);
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(problems, Locale.ROOT, UTF_8)) {
      List<String> options =
          List.of(
              "-d",
              classes.toString(),
              "-cp",
              System.getProperty("java.class.path"),
              "-proc:none",
              "-g");
      if (compiler
          .getTask(
              Writer.nullWriter(), files, problems, options, null, files.getJavaFileObjects(copy))
          .call()) {
        return;
      }
    }
    for (Diagnostic<?> problem : problems.getDiagnostics()) {
      if (problem.getKind() == Diagnostic.Kind.ERROR) {
        report.accept(
            path
                + ", line "
                + problem.getLineNumber()
                + ": "
                + problem.getMessage(Locale.ROOT).replaceAll("\\s+", " "));
        text.lines()
            .skip(Math.max(0, problem.getLineNumber() - 1))
            .findFirst()
            .ifPresent(line -> report.accept("    " + line.strip()));
      }
    }
    throw new Refusal(path + " does not compile, so nothing was added.");
  }
}
