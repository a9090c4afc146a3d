package cabinet.frontend.browser.build;

import cabinet.games.BuiltInGames;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Packs the games' text files into the script. Sprite sheets are the page's to fetch. */
public final class GameTextsPolicy implements ResourcesPolicy {
  @Override
  public String[] supplyResources(Collection<? extends String> classNames) {
    String games = BuiltInGames.class.getPackageName().replace('.', '/');
    try {
      Path classes =
          Path.of(BuiltInGames.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      try (Stream<Path> files = Files.walk(classes.resolve(games))) {
        return files
            .map(file -> classes.relativize(file).toString().replace('\\', '/'))
            .filter(name -> name.endsWith(".txt"))
            .sorted()
            .toArray(String[]::new);
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("the games' files cannot be listed", e);
    }
  }
}
