package cabinet;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows between packages, and the rules that keep games deterministic. */
class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("test-classes"))
          .importPackages("cabinet");

  /** Each package, and what it may use apart from itself and {@code api}. */
  private static final Map<String, List<String>> ARROWS =
      Map.ofEntries(
          Map.entry("api", List.of()),
          Map.entry("kit", List.of()),
          Map.entry("server", List.of("terminal", "console", "kernel", "frame", "sound")),
          Map.entry("contract", List.of("kernel", "engine", "frame")),
          Map.entry("plugins", List.of("contract", "kernel")),
          Map.entry("export", List.of("kernel", "frame", "terminal", "window")),
          Map.entry("games", List.of("kit")),
          Map.entry("frame", List.of()),
          Map.entry("sound", List.of()),
          Map.entry("engine", List.of()),
          Map.entry("frontend", List.of("games", "kernel", "engine", "frame")),
          Map.entry("kernel", List.of("engine", "frame")),
          Map.entry("store", List.of("kernel")),
          Map.entry("console", List.of("kernel", "frame")),
          Map.entry("terminal", List.of("console", "frame")),
          Map.entry("window", List.of("console", "frame", "sound")),
          Map.entry("ipc", List.of("games.lemipc", "terminal", "console", "frame")),
          Map.entry("tools", List.of("games", "console", "kernel", "frame")));

  /** Calls whose result differs between machines, locales or runs, as {@code Class.method}. */
  private static final Pattern UNREPEATABLE =
      Pattern.compile(
          """
          System\\.(?!arraycopy).* | (Thread|Runtime|Random|SplittableRandom|UUID|Date|Calendar|Timer)\\..*
          | Math\\.(random|a?sinh?|a?cosh?|a?tan[h2]?|exp|expm1|log.*|pow|cbrt|hypot) | StrictMath\\.random
          | (Set|Map)\\.(of|ofEntries|copyOf) | (HashMap|HashSet|IdentityHashMap|WeakHashMap)\\.<init>
          | Collectors\\.(toSet|toMap|groupingBy|toUnmodifiableSet|toUnmodifiableMap) | Collections\\.shuffle
          | Locale\\.getDefault | String\\.formatted | .*\\.now | .*\\.parallel(Stream)?\
          """,
          Pattern.COMMENTS);

  @Test
  void packagesUseOnlyWhatTheirArrowsAllow() {
    ARROWS.forEach((from, targets) -> {
      String[] allowed =
          Stream.concat(Stream.of(from, "api"), targets.stream())
              .map(name -> "cabinet." + name + "..")
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("cabinet." + from + "..")
          .should()
          .dependOnClassesThat(
              resideInAnyPackage("cabinet..")
                  .and(DescribedPredicate.not(resideInAnyPackage(allowed))))
          // Only the browser profile compiles it.
          .allowEmptyShould(from.equals("frontend"))
          .check(CODE);
    });
  }

  @Test
  void everyPackageHasItsArrows() {
    String[] known =
        Stream.concat(Stream.of("cli"), ARROWS.keySet().stream())
            .map(name -> "cabinet." + name + "..")
            .toArray(String[]::new);
    classes().should().resideInAnyPackage(known).check(CODE);
  }

  @Test
  void gamesAndTheirToolsKnowNoOtherGame() {
    slices()
        .matching("cabinet.[games|tools|server].(*)..")
        .should()
        .notDependOnEachOther()
        .check(CODE);
  }

  @Test
  void gamesAndTheApiUseNoLibrary() {
    classes()
        .that()
        .resideInAnyPackage("cabinet.api..", "cabinet.kit..", "cabinet.games..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("cabinet..", "java..", "org.jspecify..", "")
        .check(CODE);
  }

  @Test
  void onlyTheWindowNeedsADesktop() {
    noClasses()
        .that()
        .resideOutsideOfPackage("cabinet.window..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javax.swing..", "javax.sound..")
        .check(CODE);
  }

  @Test
  void gamesKnowNoFileThreadOrNetwork() {
    noClasses()
        .that()
        .resideInAPackage("cabinet.games..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.io..",
            "java.nio.file..",
            "java.net..",
            "java.awt..",
            "java.util.concurrent..",
            "java.util.random..")
        .check(CODE);
  }

  @Test
  void gamesAndTheApiCallNothingUnrepeatable() {
    noClasses()
        .that()
        .resideInAnyPackage("cabinet.api..", "cabinet.kit..", "cabinet.games..")
        .should()
        .accessTargetWhere(
            DescribedPredicate.describe(
                "depends on a clock, a locale or hash order", ArchitectureTest::isUnrepeatable))
        .check(CODE);
  }

  @Test
  void gamesKeepNothingInStaticFields() {
    fields()
        .that()
        .areStatic()
        .and()
        .areDeclaredInClassesThat()
        .resideInAPackage("cabinet.games..")
        .should()
        .beFinal()
        .check(CODE);
  }

  private static boolean isUnrepeatable(JavaAccess<?> access) {
    String target = access.getTarget().getFullName();
    return target.startsWith("java.")
        && (UNREPEATABLE
                .matcher(access.getTargetOwner().getSimpleName() + "." + access.getName())
                .matches()
            || target.matches(
                "java.lang.String.(to(Upper|Lower)Case\\(\\)|format\\(java.lang.String.*)"));
  }
}
