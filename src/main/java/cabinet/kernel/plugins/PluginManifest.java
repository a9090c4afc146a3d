package cabinet.kernel.plugins;

import static java.util.Objects.requireNonNull;

import cabinet.api.Description;
import cabinet.api.Description.Control;
import cabinet.api.Option;
import cabinet.api.Pace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What the menu needs to know of a plug-in, kept beside its jar so that listing it runs none of it.
 */
record PluginManifest(String className, Description description) {
  static PluginManifest read(InputStream in) throws IOException {
    Properties stored = new Properties();
    stored.load(in);
    UnaryOperator<String> field = name -> requireNonNull(stored.getProperty(name), name);
    List<Control> controls =
        each(stored, "control", at -> new Control(field.apply(at), field.apply(at + ".action")));
    List<Option> options =
        each(
            stored,
            "option",
            at ->
                option(
                    field.apply(at),
                    suffix -> field.apply(at + "." + suffix),
                    each(stored, at + ".value", field)));
    return new PluginManifest(
        field.apply("class"),
        new Description(
            field.apply("id"),
            field.apply("title"),
            field.apply("blurb"),
            controls,
            options,
            new Pace(Integer.parseInt(field.apply("pace"))),
            Integer.parseInt(field.apply("format")),
            Integer.parseInt(field.apply("rules"))));
  }

  void write(OutputStream out) throws IOException {
    Map<String, Object> fields =
        new HashMap<>(
            Map.of(
                "class",
                className,
                "id",
                description.id(),
                "title",
                description.title(),
                "blurb",
                description.blurb(),
                "pace",
                description.pace().millis(),
                "format",
                description.format(),
                "rules",
                description.rules()));
    for (int i = 0; i < description.controls().size(); i++) {
      fields.put("control." + i, description.controls().get(i).keys());
      fields.put("control." + i + ".action", description.controls().get(i).action());
    }
    for (int i = 0; i < description.options().size(); i++) {
      put(fields, "option." + i, description.options().get(i));
    }
    Properties stored = new Properties();
    fields.forEach((name, value) -> stored.setProperty(name, value.toString()));
    stored.store(out, null);
  }

  private static void put(Map<String, Object> fields, String at, Option option) {
    List<?> values =
        switch (option) {
          case Option.Choice choice -> choice.values();
          case Option.Range range -> List.of(range.least(), range.most());
          case Option.Line _, Option.File _ -> List.of();
        };
    String kind =
        switch (option) {
          case Option.Choice _ -> "choice";
          case Option.Range _ -> "range";
          case Option.Line _ -> "line";
          case Option.File _ -> "file";
        };
    fields.putAll(
        Map.of(
            at,
            kind,
            at + ".key",
            option.key(),
            at + ".help",
            option.help(),
            at + ".preset",
            option.preset()));
    IntStream.range(0, values.size()).forEach(i -> fields.put(at + ".value." + i, values.get(i)));
  }

  private static Option option(String kind, UnaryOperator<String> field, List<String> values) {
    String key = field.apply("key");
    String help = field.apply("help");
    return switch (kind) {
      case "choice" -> new Option.Choice(key, help, field.apply("preset"), values);
      case "range" ->
          new Option.Range(
              key,
              help,
              field.apply("preset"),
              Integer.parseInt(values.get(0)),
              Integer.parseInt(values.get(1)));
      case "line" -> new Option.Line(key, help, field.apply("preset"));
      default -> new Option.File(key, help);
    };
  }

  /** Reads {@code name.0}, {@code name.1} and so on, for as long as they are there. */
  private static <T> List<T> each(Properties stored, String name, Function<String, T> reader) {
    List<T> items = new ArrayList<>();
    while (stored.containsKey(name + "." + items.size())) {
      items.add(reader.apply(name + "." + items.size()));
    }
    return items;
  }
}
