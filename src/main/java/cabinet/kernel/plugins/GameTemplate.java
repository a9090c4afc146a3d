package cabinet.kernel.plugins;

import static java.util.stream.Collectors.joining;

import cabinet.api.Text;
import cabinet.engine.UsageError;
import java.util.stream.Stream;

/** A small working game in one file, under a name of the author's choice. */
public record GameTemplate(String name) {
  public GameTemplate {
    if (!name.matches("[A-Za-z][A-Za-z0-9_-]{0,23}")) {
      throw new UsageError(
          "A game's name is up to 24 letters, digits and hyphens, beginning with a letter; '"
              + name
              + "' is not.");
    }
  }

  public String id() {
    return Text.lower(name).replace('_', '-');
  }

  public String fileName() {
    return name + ".java";
  }

  public String source() {
    String title =
        Stream.of(name.split("[-_]+", -1))
            .filter(word -> !word.isEmpty())
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(joining(" "));
    return Text.resource(GameTemplate.class, "template.txt")
        .replace("CLASS_NAME", title.replace(" ", "") + "Game")
        .replace("GAME_ID", id())
        .replace("GAME_TITLE", title)
        .replace("FILE_NAME", fileName());
  }
}
