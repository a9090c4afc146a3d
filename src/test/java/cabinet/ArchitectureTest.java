package cabinet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The arrows between packages, and the rules that keep games deterministic. */
class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("test-classes"))
          .importPackages("cabinet");

  /** The packages from the top down. Each may use those of later lines, and no other. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("packaging"),
          List.of("cli"),
          List.of("tools"),
          List.of("command"),
          List.of("host"),
          List.of("frontend"),
          List.of("console"),
          List.of("storage"),
          List.of("accounts", "learning"),
          List.of("kernel"),
          List.of("render.export"),
          List.of("engine"),
          List.of("render"),
          List.of("games"),
          List.of("kit", "learning.model"),
          List.of("api"));

  /** What is compiled for the browser too. */
  private static final String[] PORTABLE = {
    "cabinet.api..",
    "cabinet.kit..",
    "cabinet.games..",
    "cabinet.learning.model..",
    "cabinet.engine..",
    "cabinet.render"
  };

  private static final int MOST_FILES = 22;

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

  /** The longest of the layers' names that holds a class. */
  private static String homeOf(JavaClass type) {
    return LAYERS.stream()
        .flatMap(List::stream)
        .filter(name -> (type.getPackageName() + ".").startsWith("cabinet." + name + "."))
        .max(Comparator.comparingInt(String::length))
        .orElseThrow(() -> new AssertionError(type + " is in no layer"));
  }

  private static int depthOf(String home) {
    return IntStream.range(0, LAYERS.size())
        .filter(i -> LAYERS.get(i).contains(home))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void arrowsPointDown() {
    assertThat(
            CODE.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith("cabinet."))
                .filter(use -> {
                  String from = homeOf(use.getOriginClass());
                  String to = homeOf(use.getTargetClass().getBaseComponentType());
                  return !from.equals(to) && depthOf(to) <= depthOf(from);
                })
                .map(use ->
                    use.getOriginClass().getName() + " uses " + use.getTargetClass().getName())
                .distinct())
        .isEmpty();
  }

  @Test
  void onlyToolsAndWiringKnowAGameAndNoGameKnowsAnother() {
    slices().matching("cabinet.[games|tools].(*)..").should().notDependOnEachOther().check(CODE);
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "cabinet.games..",
            "cabinet.tools..",
            "cabinet.cli..",
            "cabinet.packaging..",
            "cabinet.frontend.browser..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("cabinet.games..")
        .check(CODE);
    noClasses()
        .that()
        .resideInAPackage("cabinet.games..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("cabinet.render..", "cabinet.engine..")
        .check(CODE);
  }

  @Test
  void theKernelAndTheEngineKnowNoPupil() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "cabinet.api..", "cabinet.engine..", "cabinet.kernel..", "cabinet.console..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("cabinet.learning..")
        .check(CODE);
  }

  @Test
  void whatRunsInABrowserHasNoThreadFileOrSql() {
    noClasses()
        .that()
        .resideInAnyPackage(PORTABLE)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(sql|nio\\.channels)\\..*|java\\.net\\.(?!URI).*|java\\.lang\\.Thread|java\\.nio\\.file\\.Files")
        .check(CODE);
  }

  @Test
  void noPackageIsAHeap() {
    Map<String, Long> files =
        CODE.stream()
            .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
            .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
    // Plug-ins import the API as one package.
    files.remove("cabinet.api");
    assertThat(files)
        .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(MOST_FILES));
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
        .resideOutsideOfPackage("cabinet.frontend.window..")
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
