package cabinet.engine;

import static java.util.stream.Collectors.joining;

import cabinet.api.Description;
import cabinet.api.Option;
import cabinet.api.Refusal;
import cabinet.api.Text;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Checks options as people type them against what a game offers. */
public final class Options {
  private static final int LONGEST_LINE = 200;

  private Options() {}

  /** The chosen options, each key and value in its one proper spelling. */
  public static Map<String, String> check(Description game, Map<String, String> chosen) {
    Map<String, String> checked = new TreeMap<>();
    chosen.forEach((key, value) -> {
      Option option = find(game, key.strip());
      checked.put(option.key(), check(option, value));
    });
    return checked;
  }

  /** The value in its proper spelling. Nothing at all stands for the preset. */
  public static String check(Option option, String typed) {
    String value = typed.strip();
    if (value.isEmpty()) {
      return option.preset();
    }
    Optional<String> proper =
        switch (option) {
          case Option.Choice choice ->
              choice.values().stream().filter(value::equalsIgnoreCase).findFirst();
          case Option.Range range ->
              Optional.of(value)
                  .filter(digits -> digits.matches("[+-]?[0-9]{1,9}"))
                  .map(Integer::parseInt)
                  .filter(number -> number >= range.least() && number <= range.most())
                  .map(String::valueOf);
          case Option.Line _ ->
              Optional.of(Text.printable(value)).filter(line -> line.length() <= LONGEST_LINE);
          case Option.File _ -> Optional.of(value);
        };
    return proper.orElseThrow(() ->
        new UsageError(option.key() + " takes " + accepted(option) + ", not '" + value + "'."));
  }

  /** What an option accepts, in words. */
  public static String accepted(Option option) {
    return switch (option) {
      case Option.Choice choice -> "one of " + String.join(", ", choice.values());
      case Option.Range range -> "a number from " + range.least() + " to " + range.most();
      case Option.Line _ -> "up to " + LONGEST_LINE + " characters";
      case Option.File _ -> "a file";
    };
  }

  /** A typed path. No shell has expanded a leading {@code ~} in a prompt or after {@code key=}. */
  public static Path path(String typed) {
    try {
      return typed.startsWith("~/")
          ? Path.of(System.getProperty("user.home"), typed.substring(2))
          : Path.of(typed);
    } catch (InvalidPathException e) {
      throw new Refusal("'" + typed + "' cannot be the name of a file here.", e);
    }
  }

  private static Option find(Description game, String key) {
    String keys = game.options().stream().map(Option::key).collect(joining(", "));
    return game.options().stream()
        .filter(option -> option.key().equalsIgnoreCase(key))
        .findFirst()
        .orElseThrow(() ->
            new UsageError(
                game.title()
                    + " has no option '"
                    + key
                    + "'."
                    + (keys.isEmpty() ? "" : " Its options are " + keys + ".")));
  }
}
