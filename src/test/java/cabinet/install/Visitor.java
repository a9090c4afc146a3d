package cabinet.install;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import cabinet.testing.UnprivilegedUser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Somebody who is not root, working in a folder of their own with a bare environment. */
record Visitor(Path folder, List<String> environment) {
  static Visitor in(Path folder, String... environment) throws IOException {
    return new Visitor(UnprivilegedUser.give(folder), List.of(environment));
  }

  private List<String> line(String... command) {
    List<String> line = new ArrayList<>(UnprivilegedUser.prefix());
    line.addAll(List.of("/usr/bin/env", "-i", "-C", "" + folder, "LANG=C.UTF-8"));
    line.addAll(List.of("TERM=tmux-256color", "CABINET_HOME=" + folder.resolve("my saves")));
    line.addAll(environment);
    line.addAll(List.of(command));
    return line;
  }

  Programs.Result attempt(String... command) {
    return Programs.run(new ProcessBuilder(line(command)));
  }

  String run(String... command) {
    Programs.Result result = attempt(command);
    assertThat(result.status()).as(result.out() + result.err()).isZero();
    return result.out();
  }

  String typed(String... command) {
    return line(command).stream()
        .map(word -> "'" + word + "'")
        .collect(joining(" ", "clear; ", "; echo status $?"));
  }

  /** Plays, saves and resumes; exports a GIF; writes and adds a game; and plays lem-ipc. */
  void tryOut(String cabinet) {
    try (Tmux terminal = new Tmux(folder)) {
      terminal.run(typed(cabinet, "play", "snake", "--seed=1")).await("READY");
      terminal.press("Up").awaitGone("READY").press("Escape").await("0: Snake");
      terminal.press("q").await("status 0");
      terminal.run(typed(cabinet, "resume", "0")).await("Resuming");
      terminal.press("C-c").await("status 0");
    }
    assertThat(run(cabinet, "ps")).contains("snake");
    run(cabinet, "replay", "0", "--verify");
    run(cabinet, "replay", "0", "--export", "my game.gif");
    assertThat(folder.resolve("my game.gif"))
        .binaryContent()
        .startsWith("GIF89a".chars().toArray());
    run(cabinet, "new", "Stars");
    run(cabinet, "add", "Stars.java");
    assertThat(run(cabinet, "sim", "stars", "--ticks=5", "--json")).contains("\"hash\"");
    run(cabinet, "lemipc", "match", "2", "1", "--pace=1", "--arena=" + folder.hashCode());
    assertThat(Stream.of(folder.resolve("my saves").toFile().list()))
        .allMatch(name -> name.matches("cabinet\\.(db.*|lock|mark)|backups(\\.lock)?|games"));
  }

  /** Whether the JVM takes our classes from its cache, which it may silently not. */
  boolean startsFromCache(String cabinet, String... arguments) {
    List<String> command = new ArrayList<>(List.of("/usr/bin/env", "_JAVA_OPTIONS=-verbose:class"));
    command.add(cabinet);
    command.addAll(List.of(arguments));
    String loaded = run(command.toArray(String[]::new));
    return loaded.contains("cabinet.cli.Main source: shared objects file");
  }
}
