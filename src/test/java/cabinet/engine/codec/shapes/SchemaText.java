package cabinet.engine.codec.shapes;

import cabinet.api.Text;
import cabinet.engine.codec.GameShapes;
import cabinet.engine.codec.Shape;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A game's stored shape as text. It names no Java class, so that renaming one changes nothing. */
final class SchemaText {
  private static final int LONGEST_LINE = 72;

  /** The shapes that are being described, and where, for one that holds itself. */
  private final IdentityHashMap<Shape, String> open = new IdentityHashMap<>();

  private SchemaText() {}

  static String of(Class<?> game) {
    GameShapes shapes = GameShapes.of(game);
    return of("state", shapes.state())
        + "\n"
        + of("command", ((CollectionShape) shapes.commands()).item);
  }

  static String of(String name, Shape shape) {
    return name + ": " + new SchemaText().describe(shape, name) + "\n";
  }

  private String describe(Shape shape, String path) {
    if (open.containsKey(shape)) {
      return "same as " + open.get(shape);
    }
    open.put(shape, path);
    String text =
        switch (shape) {
          case ScalarShape scalar -> Text.lower(scalar.kind.name());
          case EnumShape constants ->
              "one of " + braces(constants.labels.stream().sorted().toList());
          case ArrayShape array -> "list of " + describe(array.item, path);
          case CollectionShape items ->
              (Set.class.isAssignableFrom(items.type.raw()) ? "set of " : "list of ")
                  + describe(items.item, path);
          case MapShape map ->
              "map from " + describe(map.key, path + ".key") + " to " + describe(map.value, path);
          case ConvertedShape converted ->
              (converted.empty != null ? "optional " : "") + describe(converted.stored, path);
          case PartShape part -> "part " + describe(part.whole, path);
          case ObjectShape object ->
              braces(
                  Stream.of(object.fields)
                      .map(field -> entry(field.name, field.shape, path))
                      .toList());
          case VariantShape sealed ->
              "variant "
                  + braces(
                      sealed.byName.values().stream()
                          .map(each -> entry(each.name(), each.shape(), path))
                          .toList());
          case NumberShape _ -> "number";
          case PlainShape _ -> "anything";
          default -> "nothing";
        };
    open.remove(shape);
    return text;
  }

  private String entry(String name, Shape shape, String path) {
    return name + ": " + describe(shape, path + "." + name);
  }

  private static String braces(List<String> entries) {
    String line = "{" + String.join(", ", entries) + "}";
    return line.length() <= LONGEST_LINE && !line.contains("\n")
        ? line
        : "{\n" + String.join("\n", entries).indent(2) + "}";
  }
}
