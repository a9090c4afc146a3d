package cabinet.kernel.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import cabinet.api.Description;
import cabinet.api.Option;
import cabinet.api.Setup;
import cabinet.engine.recording.Bytes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which of a game's score tables a run belongs to, within one version of its rules.
 *
 * @param key equal for runs that compete: the options that differ from the presets, with files by
 *     their content
 * @param label the same for people to read, with files by their names
 */
public record TableKey(String key, String label) {
  private static final String DAILY = "daily=";

  public static TableKey of(Description game, Setup setup, Seed seed) {
    List<String> key = new ArrayList<>();
    List<String> label = new ArrayList<>();
    seed.day()
        .ifPresent(day -> {
          key.add(DAILY + day);
          label.add(DAILY + day);
        });
    for (Option option :
        game.options().stream().sorted(Comparator.comparing(Option::key)).toList()) {
      String value = setup.text(option);
      if (!value.equals(option.preset())) {
        label.add(option.key() + "=" + value);
        if (!(option instanceof Option.File)) {
          key.add(option.key() + "=" + value);
        }
      }
    }
    if (!setup.files().isEmpty()) {
      key.add("files=" + Bytes.digest(setup.files().toString().getBytes(UTF_8)));
    }
    return new TableKey(String.join(" ", key), String.join(" ", label));
  }

  public boolean isDaily() {
    return key.startsWith(DAILY);
  }

  /** A label with another value for one of the game's options, if it shows that option. */
  public static String relabel(String label, Description game, Option option, String value) {
    // Options are listed by key, so a value ends where a later key begins.
    String later =
        game.options().stream()
            .map(Option::key)
            .filter(key -> key.compareTo(option.key()) > 0)
            .map(key -> " " + Pattern.quote(key) + "=|")
            .collect(joining());
    return label.replaceFirst(
        "(?<=^| )" + Pattern.quote(option.key()) + "=.*?(?=" + later + "$)",
        Matcher.quoteReplacement(option.key() + "=" + value));
  }

  public String title() {
    return label.isEmpty() ? "standard" : label;
  }
}
