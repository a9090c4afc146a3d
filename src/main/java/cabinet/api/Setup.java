package cabinet.api;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * Everything that decides how a game begins.
 *
 * @param options a checked value for each of the game's options; for a file, its bare name
 * @param files the text of each file that the options brought in
 * @param titleScreen false where play should begin at once, as in a headless run
 */
public record Setup(
    long seed, Map<String, String> options, Map<String, String> files, boolean titleScreen) {
  public Setup {
    options = Collections.unmodifiableMap(new TreeMap<>(options));
    files = Collections.unmodifiableMap(new TreeMap<>(files));
  }

  public Dice dice() {
    return new Dice(seed);
  }

  public String text(Option option) {
    return options.getOrDefault(option.key(), option.preset());
  }

  public boolean flag(Option.Choice option) {
    return Boolean.parseBoolean(text(option));
  }

  public <E extends Enum<E>> E choice(Option.Choice option, Class<E> type) {
    return Enum.valueOf(type, text(option).toUpperCase(Locale.ROOT));
  }

  /** Empty where the option has no preset and nobody chose a number. */
  public OptionalInt number(Option.Range option) {
    String text = text(option);
    return text.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(text));
  }
}
