package cabinet.render.export;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Size;
import cabinet.cli.Games;
import cabinet.cli.Shell;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.kernel.files.SafeFile;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.pixels.FramePainter;
import cabinet.testing.Needs;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ExportTest {
  @TempDir Path home;
  private Shell shell;
  private Path replay;
  private JsonNode result;

  /** A snake that runs into the top wall after about a second and a half. */
  @BeforeEach
  void recordAGame() {
    shell = new Shell(home);
    replay = home.resolve("game.replay");
    result =
        shell.json("sim", "snake", "--seed", "1", "--keys", "0:up", "--record", replay.toString());
  }

  private Path export(String name, String... more) {
    Path file = home.resolve(name);
    Programs.Result run =
        shell.run(
            Stream.concat(
                    Stream.of("replay", replay.toString(), "--export", file.toString()),
                    Stream.of(more))
                .toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("#".repeat(30), "Wrote " + file);
    return file;
  }

  private Frame lastFrame(Look look) {
    Replay<?, ?> read = SafeFile.read(replay, in -> ReplayFile.read(in, Games.CATALOGUE));
    return new Playback<>(read, read.ticks()).view().picture(look);
  }

  @Test
  void aRecordingNeverReplacesAnotherKindOfFileAndAClipMustBeginBeforeTheEnd() throws IOException {
    Path board = Files.writeString(home.resolve("cave.txt"), "mine");
    assertThat(shell.run("sim", "snake", "--record", board.toString()).status()).isEqualTo(2);
    assertThat(board).hasContent("mine");
    assertThat(
            shell
                .run("replay", replay.toString(), "--export", home + "/late.gif", "--from", "20")
                .err())
        .contains("lasts 0:01");
  }

  @Test
  void aRecordedSimulationVerifiesAndADamagedOneDoesNot() throws IOException {
    assertThat(shell.run("replay", export("copy.REPLAY").toString(), "--verify").out())
        .isEqualTo("Verified: Snake, lost, score 0 in " + result.get("ticks") + " ticks.\n");
    Files.write(replay, Arrays.copyOf(Files.readAllBytes(replay), 200));
    assertThat(shell.run("replay", replay.toString(), "--verify"))
        .isEqualTo(new Programs.Result(1, "", "cabinet: This replay is damaged or cut short.\n"));
  }

  @Test
  void aFailedExportLeavesTheFileThatWasThere() throws IOException {
    Path file = Files.writeString(home.resolve("kept.cast"), "precious");
    assertThatThrownBy(() ->
            SafeFile.write(
                file,
                out -> {
                  out.write(1);
                  throw new IOException("No space left on device");
                }))
        .hasMessageContaining("No space left");
    assertThat(file).hasContent("precious");
    assertThat(home).isDirectoryNotContaining("glob:**/.kept*");
    assertThat(shell.run("replay", replay.toString(), "--export", "film.mp4").status())
        .isEqualTo(2);
  }

  @Test
  void asciinemaPlaysACastToTheLastFrame() throws IOException {
    Needs.program("asciinema");
    Path cast = export("game.cast");
    List<JsonNode> lines =
        Files.readAllLines(cast).stream().map(JsonMapper.shared()::readTree).toList();
    assertThat(lines.getFirst().get("version").asInt()).isEqualTo(2);
    assertThat(lines.get(lines.size() - 2).get(0).asDouble())
        .isEqualTo(result.get("ticks").asInt() * 25 / 1000.0);
    try (Tmux tmux = new Tmux(home, new Size(26, 80))) {
      tmux.run("asciinema play -s 20 " + cast + "; echo status $?").await("status 0");
      assertThat(tmux.screen())
          .contains(lastFrame(Look.FULL).toString().lines().skip(1).collect(joining("\n")));
    }
  }

  @Test
  void aGifsFramesAddUpToTheLastPictureAndLastAsLongAsTheClip() throws IOException {
    BufferedImage expected = new FramePainter().image(lastFrame(Look.PIXELS), 1);
    BufferedImage shown =
        new BufferedImage(expected.getWidth(), expected.getHeight(), BufferedImage.TYPE_INT_RGB);
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    int centis = 0;
    try (ImageInputStream in =
        ImageIO.createImageInputStream(export("game.gif", "--from", "0.5").toFile())) {
      reader.setInput(in);
      for (int i = 0; i < reader.getNumImages(true); i++) {
        Element tree =
            (Element) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
        shown
            .getGraphics()
            .drawImage(
                reader.read(i),
                number(tree, "ImageDescriptor", "imageLeftPosition"),
                number(tree, "ImageDescriptor", "imageTopPosition"),
                null);
        centis += number(tree, "GraphicControlExtension", "delayTime");
      }
    }
    assertThat(centis).isEqualTo(Math.ceilDiv(result.get("ticks").asInt() - 20, 2) * 5 + 200);
    int worst =
        new Size(shown.getHeight(), shown.getWidth())
            .cells()
            .mapToInt(at ->
                Math.abs(
                    ((shown.getRGB(at.column(), at.row()) >> 8) & 0xff)
                        - ((expected.getRGB(at.column(), at.row()) >> 8) & 0xff)))
            .max()
            .orElseThrow();
    assertThat(worst).as("the largest error in green").isLessThan(32);
  }

  private static int number(Element tree, String child, String attribute) {
    return Integer.parseInt(
        ((Element) tree.getElementsByTagName(child).item(0)).getAttribute(attribute));
  }
}
