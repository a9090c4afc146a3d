package cabinet.games.wording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Loads all of Cabinet afresh, with a typo in every word of the games, and all their art changed.
 */
public final class RewordingLoader extends ClassLoader {
  private static final Pattern GAME_CODE =
      Pattern.compile("cabinet\\.((games|kit)\\.(?!wording).*|api\\.Colour)");

  /** Resources that are rules: levels, and the words that Letter Mover's puzzles are made of. */
  private static final Pattern LEVELS =
      Pattern.compile("cabinet/games/(escape|ghosts|letters|wombat)/.*\\.txt");

  /** A word between spaces or punctuation, split after its first vowel. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?i)(?<=^|[ \"])(?=[a-z]{2})([a-z]*?([aeiou]))([a-z']*)(?=[.,:;!?\"]*( |$))");

  /** The preset of Calcula's pupil, which goes on record as a name that was typed does. */
  private static final String PRESET_NAME = "Hero";

  private static final Pattern FIELD = Pattern.compile("(?m)^([a-z]+:)( .*)$");
  private static final Pattern ART_ROW = Pattern.compile("(?m)^\\|.*$");

  RewordingLoader() {
    super(RewordingLoader.class.getClassLoader());
  }

  /** Rewritten code calls this for each colour that it makes. */
  public static int shiftColour(int index) {
    return index == 255 ? 16 : index + 1;
  }

  /** And this for each that it looks up. */
  public static int invertRgb(int rgb) {
    return rgb ^ 0xffffff;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("cabinet.") || name.equals(GameRunner.class.getName())) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    String file = name.replace('.', '/') + ".class";
    if (getParent().getResource(file) == null) {
      throw new ClassNotFoundException(name);
    }
    byte[] code = GAME_CODE.matcher(name).matches() ? rewrite(original(file)) : original(file);
    return defineClass(name, code, 0, code.length);
  }

  @Override
  public InputStream getResourceAsStream(String name) {
    if (!name.startsWith("cabinet/games/")
        || LEVELS.matcher(name).matches()
        || getResource(name) == null) {
      return super.getResourceAsStream(name);
    }
    String text = new String(original(name), UTF_8);
    String changed =
        name.endsWith(".xpm") ? text.replaceAll(" c #(..)(....)", " c #$2$1") : rewriteFields(text);
    if (changed.equals(text)) {
      throw new AssertionError(name + " must be listed among the levels, or be rewritten here");
    }
    return new ByteArrayInputStream(changed.getBytes(UTF_8));
  }

  /** Each line is reworded and given twice, since adding a joke is rewording too. */
  private static String rewriteFields(String text) {
    String reworded =
        FIELD
            .matcher(text)
            .replaceAll(line ->
                Matcher.quoteReplacement(
                    line.group(1) + misspell(line.group(2)) + "\n" + line.group()));
    return ART_ROW
        .matcher(reworded)
        .replaceAll(
            row -> Matcher.quoteReplacement(row.group().replace('o', 'y').replace('k', 'r')));
  }

  private static byte[] rewrite(byte[] code) {
    ClassModel model = ClassFile.of().parse(code);
    Set<String> fields =
        model.fields().stream()
            .map(field -> field.fieldName().stringValue())
            .collect(Collectors.toSet());
    return ClassFile.of()
        .transformClass(
            model,
            ClassTransform.transformingMethodBodies((body, step) -> {
              if (step instanceof ConstantInstruction constant
                  && constant.constantValue() instanceof String text
                  && isProse(text)
                  && !fields.contains(text)) {
                body.ldc(misspell(text));
                return;
              }
              if (step instanceof InvokeInstruction call
                  && call.owner().name().equalsString("cabinet/api/Colour")
                  && (call.name().equalsString("<init>") || call.name().equalsString("near"))) {
                body.invokestatic(
                    ClassDesc.of(RewordingLoader.class.getName()),
                    call.name().equalsString("near") ? "invertRgb" : "shiftColour",
                    MethodTypeDesc.ofDescriptor("(I)I"));
              }
              body.with(step);
            }));
  }

  /**
   * Keys, ids and typed commands have neither spaces nor capitals. Rows of dots are all as wide.
   */
  private static boolean isProse(String text) {
    List<String> pieces = List.of(text.split(" ", -1));
    boolean dots =
        pieces.size() >= 3 && pieces.stream().map(String::length).distinct().count() == 1;
    return (pieces.size() > 1 && !dots)
        || (text.matches("[A-Z][^ ]*") && !text.equals(PRESET_NAME));
  }

  private static String misspell(String text) {
    return WORD.matcher(text).replaceAll("$1$2$3");
  }

  private byte[] original(String name) {
    try (InputStream in = getParent().getResourceAsStream(name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
