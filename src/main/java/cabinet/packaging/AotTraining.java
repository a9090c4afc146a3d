package cabinet.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.cli.Games;
import cabinet.cli.Main;
import cabinet.command.CommandContext;
import cabinet.engine.InstalledGame;
import cabinet.frontend.terminal.LocalTerminal;
import cabinet.storage.DataFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Uses Cabinet as a player would, once, after each build. The JVM notes what it loads and links
 * meanwhile, and keeps that in the cache that lets every later start be quick.
 */
public final class AotTraining {
  private static final String UP = "\033[A";
  private static final String DOWN = "\033[B";
  private static final String RIGHT = "\033[C";
  private static final String LEFT = "\033[D";
  private static final String ESC = "\033[27u";
  private static final String F1 = "\033OP";

  private final Path folder;

  private AotTraining(Path folder) {
    this.folder = folder;
  }

  /** Takes a scratch folder, and the folder into which to unpack the native libraries. */
  public static void main(String[] arguments) throws IOException {
    NativeLibraries.unpack(Path.of(arguments[1]));
    new AotTraining(Path.of(arguments[0])).perform();
    System.exit(0);
  }

  private void perform() throws IOException {
    CommandContext.ofThisProcess(Games::on).close();
    LocalTerminal.open();
    String board = Files.writeString(folder.resolve("board.txt"), "1 x 6 1\nY X  Z\n").toString();
    String eachGame = ("s" + UP + F1 + ESC + ESC + DOWN).repeat(Games.CATALOGUE.games().size());
    run(
        eachGame + "o" + ESC + "t" + ESC + "h" + ESC + RIGHT + DOWN + "ku" + "r" + ESC + LEFT
            + "q");
    run("\t" + LEFT + ESC + ESC + "q", "resume", "0");
    run("", "replay", "0", "--verify");
    run(ESC + "q", "play", "snake", "--set", "difficulty=hard");
    run(ESC, "escape", board);
    for (InstalledGame<?, ?> game : Games.CATALOGUE.games()) {
      run("", "sim", game.id(), "--keys", "0:up", "--ticks", "100", "--json");
    }
    for (String command :
        List.of(
            "--help",
            "--version",
            "play --help",
            "games",
            "ps",
            "ps --json",
            "scores",
            "history",
            "kill 1",
            "nonsense")) {
      run("", command.split(" ", -1));
    }
    run("", "escape", "check", board);
    run("Ada\r8\rd 3\rs 2\re\rf\r?\r0\r" + ESC, "calcula", "--seed=1");
    for (String command : List.of("--plain --pupil=Ada", "report --html", "worksheet --csv")) {
      run("", ("calcula " + command).split(" ", -1));
    }
    run("", "lemipc", "tournament", "2", "classic:2", "--games=2");
    run("q", "lemipc", "0", "--arena=rehearsal-" + ProcessHandle.current().pid());
  }

  private void run(String keys, String... arguments) {
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    Main.run(
        new CommandContext(
            Games::on,
            new DataFolder(folder),
            InputStream.nullInputStream(),
            nowhere,
            nowhere,
            () -> Optional.of(LocalTerminal.unattended(keys))),
        arguments);
  }
}
