package cabinet.cli.hosting;

import static java.util.Objects.requireNonNull;

import cabinet.api.Option;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.games.calcula.Calcula;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.games.escape.Escape;
import cabinet.games.escape.EscapeCommand;
import cabinet.games.escape.EscapeState;
import cabinet.tools.calcula.InstalledCalcula;
import cabinet.tools.calcula.commands.PlayCalculaCommand;
import cabinet.tools.escape.EscapeFiles;
import cabinet.tools.escape.InstalledEscape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The catalogue as a host offers it. No option names a file: the host's own files are read once,
 * before anybody connects, and players choose among them.
 */
final class HostedGames {
  private static final String BUILT_IN = "built-in";

  private HostedGames() {}

  static Catalogue of(
      CommandContext context, Optional<Path> boards, Optional<Path> questions, String skills) {
    Catalogue games = context.kernel().catalogue();
    Consumer<String> notes = context::tell;
    List<InstalledGame<?, ?>> hosted = new ArrayList<>();
    for (InstalledGame<?, ?> game : games.games()) {
      if (game.id().equals(InstalledEscape.GAME.id()) && boards.isPresent()) {
        hosted.add(escapeWith(readBoards(boards.get(), notes)));
      } else if (game.id().equals(InstalledCalcula.GAME.id())
          && (questions.isPresent() || !skills.isEmpty())) {
        hosted.add(
            calculaWith(
                context,
                questions
                    .map(file -> InstalledCalcula.GAME.slot().read(file, notes))
                    .orElse(Map.of()),
                skills));
      } else {
        hosted.add(game.offering(withoutFiles(game)));
      }
    }
    return new Catalogue(hosted);
  }

  private static List<Option> withoutFiles(InstalledGame<?, ?> game) {
    return game.description().options().stream()
        .filter(option -> !(option instanceof Option.File))
        .toList();
  }

  private static InstalledGame<EscapeState, EscapeCommand> escapeWith(
      Map<String, Map<String, String>> boards) {
    Option choice =
        new Option.Choice(
            Escape.BOARD.key(),
            "One of the host's own boards",
            BUILT_IN,
            Stream.concat(Stream.of(BUILT_IN), boards.keySet().stream()).toList());
    return InstalledGame.of(
            InstalledEscape.GAME.game(), (name, _) -> requireNonNull(boards.get(name.toString())))
        .offering(
            Stream.concat(Stream.of(choice), withoutFiles(InstalledEscape.GAME).stream()).toList())
        .onTerms(
            new InstalledGame.Terms<>(chosen -> chosen.remove(choice.key(), BUILT_IN), List.of()));
  }

  /** What the host pins holds for new games, and for paused ones from their next question. */
  private static InstalledGame<CalculaState, CalculaCommand> calculaWith(
      CommandContext context, Map<String, String> questions, String skills) {
    Syllabus syllabus = PlayCalculaCommand.asUsage(() -> Syllabus.of(skills, questions));
    return InstalledCalcula.on(context.store())
        .reading((_, _) -> questions)
        .offering(
            withoutFiles(InstalledCalcula.GAME).stream()
                .filter(option -> !option.equals(Calcula.SKILLS))
                .toList())
        .onTerms(
            new InstalledGame.Terms<>(
                chosen ->
                    chosen.putAll(
                        Map.of(
                            Calcula.SKILLS.key(),
                            skills,
                            Calcula.QUESTIONS.key(),
                            questions.isEmpty() ? "" : "hosted")),
                List.of(new CalculaCommand.Assign(syllabus))));
  }

  private static Map<String, Map<String, String>> readBoards(Path folder, Consumer<String> notes) {
    Map<String, Map<String, String>> boards = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file :
          files.filter(each -> Text.lower(each.toString()).endsWith(".txt")).toList()) {
        boards.put(String.valueOf(file.getFileName()), EscapeFiles.read(file, notes));
      }
    } catch (IOException e) {
      throw new Refusal(folder + " is not a folder that can be read.", e);
    }
    if (boards.isEmpty()) {
      throw new Refusal(folder + " has no boards or scripts. Their names must end in .txt.");
    }
    return boards;
  }
}
