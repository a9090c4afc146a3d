package cabinet.api;

import java.util.ArrayList;
import java.util.List;

/** A setting that is chosen before a game starts, with {@code --set} or on the options screen. */
public sealed interface Option {
  String key();

  String help();

  /** The value when nobody chooses one. Empty means that the game decides. */
  String preset();

  /** One word of a few. */
  record Choice(String key, String help, String preset, List<String> values) implements Option {}

  /** A whole number, both bounds included. */
  record Range(String key, String help, String preset, int least, int most) implements Option {}

  /** A line of text, which the game checks in {@link Game#start}. */
  record Line(String key, String help, String preset) implements Option {}

  /** A file. It is read before the start, and the game gets its text in {@link Setup#files}. */
  record File(String key, String help) implements Option {
    @Override
    public String preset() {
      return "";
    }
  }

  static Choice flag(String key, String help) {
    return new Choice(key, help, "false", List.of("false", "true"));
  }

  /** A choice among the constants of an enum, which {@link Setup#choice} gives back. */
  static <E extends Enum<E>> Choice among(String key, String help, E preset) {
    List<String> words = new ArrayList<>();
    for (E value : preset.getDeclaringClass().getEnumConstants()) {
      words.add(Text.lower(value.name()));
    }
    return new Choice(key, help, Text.lower(preset.name()), List.copyOf(words));
  }
}
