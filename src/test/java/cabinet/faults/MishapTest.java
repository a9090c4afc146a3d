package cabinet.faults;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Shell;
import cabinet.testing.Needs;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import cabinet.testing.UnprivilegedUser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real processes under what befalls real computers. */
class MishapTest {
  private static final String CALM_GAME = " play escape --set ships=0 --set hunters=0";

  @TempDir Path home;

  private static void run(String... command) {
    assertThat(Programs.run(new ProcessBuilder(command)).err()).isEmpty();
  }

  private static long verifiedTicks(Path home) {
    Shell shell = new Shell(home);
    assertThat(shell.run("replay", "0", "--verify").out()).startsWith("Verified");
    return shell.json("ps").get(0).get("ticks").asLong();
  }

  @Test
  void killsLoseNothingConfirmed() throws IOException, InterruptedException {
    assertThat(new Crashes(home, 1).inflict(4).moments).hasSizeGreaterThan(1);
  }

  @Test
  void damageOfEachKindIsRepairedAndReported() throws IOException {
    assertThat(new Damages(home, 0).inflict(2 * Damage.values().length).outcomes)
        .containsKey("reported, costing 0 runs");
  }

  @Test
  void playGoesOnWhileTheDiskIsFullAndAllIsSavedAfterwards() {
    Needs.program("prlimit");
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("cabinet" + CALM_GAME).await("Bonus 49");
      String process = "--pid=" + tmux.program().pid();
      run("prlimit", process, "--fsize=0:");
      tmux.await("The disk is full");
      long before = verifiedTicks(home);
      run("prlimit", process, "--fsize=unlimited:");
      tmux.awaitGone("The disk is full");
      assertThat(verifiedTicks(home)).isGreaterThan(before);
    }
  }

  @Test
  void aReadOnlyFolderIsNamedAndTheGameIsSavedOnceItCanBe() throws IOException {
    UnprivilegedUser.admit(home);
    Path saves = UnprivilegedUser.give(home.resolve("saves"));
    run("chmod", "500", "" + saves);
    run("cp", "-a", "" + Programs.buildFolder(), home + "/program");
    try (Tmux tmux = new Tmux(saves)) {
      tmux.run(
          String.join(" ", UnprivilegedUser.prefix())
              + " "
              + home
              + "/program/bin/cabinet"
              + CALM_GAME);
      tmux.await("The data folder cannot be written").await("Esc pause");
      run("chmod", "700", "" + saves);
      tmux.awaitGone("The data folder cannot be written");
    }
    assertThat(new Shell(saves).run("replay", "0", "--verify").out()).startsWith("Verified");
  }

  @ParameterizedTest
  @CsvSource({
    "read-only,closed",
    "read-only,crashed",
    "read-only,old",
    "read-only,copied",
    "full,closed",
    "full,crashed",
    "full,old"
  })
  void savesThatCannotBeWrittenCanBeReadAndRescued(String disk, String state) throws IOException {
    Needs.program("prlimit");
    UnprivilegedUser.admit(home);
    SampleFolder.make(home.resolve("closed"), Files.createDirectory(home.resolve("crashed")));
    try (InputStream in =
        new GZIPInputStream(
            Files.newInputStream(Path.of("src/test/fixtures/0.1.0/cabinet.db.gz")))) {
      Files.copy(in, Files.createDirectory(home.resolve("old")).resolve("cabinet.db"));
    }
    SampleFolder.copy(home.resolve("crashed"), home.resolve("copied"));
    Files.delete(home.resolve("copied/cabinet.db-shm"));
    Path saves = UnprivilegedUser.give(home.resolve(state));
    Path rescued = UnprivilegedUser.give(home.resolve("elsewhere")).resolve("cabinet.db");
    run("cp", "-a", "" + Programs.buildFolder(), home + "/program");
    List<String> cabinet = new ArrayList<>(UnprivilegedUser.prefix());
    if (disk.equals("full")) {
      cabinet.addAll(List.of("prlimit", "--fsize=0"));
    } else {
      run("chmod", "-R", "a-w", "" + saves);
    }
    cabinet.addAll(List.of("env", "CABINET_HOME=" + saves, home + "/program/bin/cabinet"));
    Function<String, Programs.Result> command =
        line ->
            Programs.run(
                new ProcessBuilder(
                    Stream.concat(cabinet.stream(), Stream.of(line.split(" ", -1))).toList()));

    Programs.Result listed = command.apply("ps");
    assertThat(listed.out()).as(listed.err()).contains("ghost-hunter");
    assertThat(command.apply("calcula report").out()).contains("PUPIL");
    if (disk.equals("read-only")) {
      assertThat(command.apply("backup " + rescued).err()).contains("Backed up");
      assertThat(new Shell(rescued.getParent()).run("ps").out()).isEqualTo(listed.out());
      run("chmod", "-R", "u+w", "" + saves);
    }
  }

  @Test
  void fourConsolesBeginOneFolderTogetherAndEveryTurnOfEachIsKept() throws IOException {
    int turns = 60;
    Path lines = Files.writeString(home.resolve("lines.txt"), "look\n".repeat(turns));
    Path saves = home.resolve("saves");
    List<Process> consoles = new ArrayList<>();
    for (String pupil : List.of("Ada", "Ben", "Cy", "Di")) {
      consoles.add(
          Programs.cabinet(saves, "calcula", "--plain", "--age=8", "--pupil=" + pupil)
              .redirectInput(lines.toFile())
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start());
    }
    assertThat(consoles).allMatch(console -> console.onExit().join().exitValue() == 0);
    Shell shell = new Shell(saves);
    assertThat(shell.json("ps")).hasSize(4).allMatch(run -> run.get("ticks").asInt() >= turns);
    assertThat(Stream.of("0", "1", "2", "3"))
        .allMatch(pid -> shell.run("replay", pid, "--verify").status() == 0);
  }
}
