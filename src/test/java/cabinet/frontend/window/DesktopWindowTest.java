package cabinet.frontend.window;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Colour;
import cabinet.api.Sheet;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.render.Bitmap;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With seed 1, the dingo stays away from the corner in which these tests play. */
class DesktopWindowTest {
  private static final Bitmap PROPS = Bitmap.named("wombat/forest-props").orElseThrow();
  private static final Bitmap WOMBAT = Bitmap.named("wombat/wombat").orElseThrow();
  private static final Bitmap ICONS = Bitmap.named("wombat/icons").orElseThrow();

  @TempDir Path home;

  @Test
  void keysStartTheGameAClickBreaksARockAndTheTerminalResumes() throws IOException {
    try (Desktop desktop = new Desktop(home, "window", "wombat", "--seed", "1")) {
      Sprite logo = new Sheet("wombat/logo", 112, 40).at(0, 176, 66).zoomed(4);
      desktop
          .awaitFocus()
          .await(
              "the menu", screen -> shows(screen, Bitmap.named("wombat/logo").orElseThrow(), logo));
      desktop.xdotool("key", "Return").await("the rock", DesktopWindowTest::showsRock);

      desktop.xdotool("mousemove", "150", "212", "click", "1");
      desktop.await(
          "the mark of a rock out of reach",
          screen -> shows(screen, ICONS, new Sheet("", 16, 16).at(1, 128, 188).zoomed(2), 0, 16));

      desktop
          .xdotool("keydown", "Down")
          .await("the wombat at the corner", screen -> shows(screen, WOMBAT, figure(5, 24, 184)));
      desktop
          .xdotool("keyup", "Down", "keydown", "d")
          .await(
              "the wombat at the rock", screen -> shows(screen, WOMBAT, figure(0, 92, 180), 0, 32));
      desktop.xdotool("keyup", "d", "click", "1", "mousemove", "400", "300");
      desktop.await(
          "no rock, and a wombat that stands still",
          screen ->
              shows(screen, PROPS, figure(8, 120, 180), 20, 48)
                  && shows(screen, WOMBAT, figure(0, 92, 180)));

      desktop
          .blur()
          .await(
              "the pause", screen -> (screen.getRGB(270, 50) & 0xffffff) == Colour.CHARCOAL.rgb());
      desktop.xdotool("click", "1").awaitFocus().xdotool("key", "ctrl+c");
      assertThat(desktop.result()).isEqualTo(new Programs.Result(0, "", ""));
    }
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("NO_COLOR=1 cabinet resume 0").await("###      =W>         ######");
    }
  }

  @Test
  void aGameFromTheTerminalResumesInTheWindowAndASignalSavesIt() throws IOException {
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("NO_COLOR=1 cabinet play wombat --seed 1; echo over $?").await("START GAME");
      tmux.press("Enter", "Down").await("###vWv      (O)").press("Right").await("=W>(O)");
      tmux.press("x", "Space").await("=W>         ###").press("C-c").await("over 0");
    }
    try (Desktop desktop = new Desktop(home, "window")) {
      desktop
          .awaitFocus()
          .await(
              "the starting screen",
              screen -> (screen.getRGB(795, 530) & 0xffffff) == Colour.CHARCOAL.rgb());
      desktop
          .xdotool("key", "Right", "r")
          .await("the rubble", screen -> shows(screen, PROPS, figure(8, 120, 180)));
      desktop.cabinet().destroy();
      assertThat(desktop.result().out()).isEmpty();
    }
    assertThat(Programs.run(Programs.cabinet(home, "ps")).out())
        .contains("wombat")
        .doesNotContain("playing");
  }

  @Test
  void withoutADisplayThereIsOneLineAndNoGameIsStarted() {
    ProcessBuilder launch = Programs.cabinet(home, "window", "wombat");
    launch.environment().remove("DISPLAY");
    assertThat(Programs.run(launch))
        .isEqualTo(
            new Programs.Result(
                1,
                "",
                "cabinet: There is no display to open a window on. To play in this terminal, run cabinet.\n"));
    assertThat(Programs.run(Programs.cabinet(home, "ps", "--json")).out()).doesNotContain("wombat");
  }

  @Test
  void playingInATerminalLoadsNoAwtClass() throws IOException {
    Path log = home.resolve("classes");
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("_JAVA_OPTIONS=-Xlog:class+load:" + log + " cabinet play wombat; echo over $?");
      tmux.await("START GAME").press("Enter").await("Forest").press("C-c").await("over 0");
    }
    List<String> loaded = Files.readAllLines(log);
    assertThat(loaded).anyMatch(line -> line.contains("wombat.view.TextMaze"));
    assertThat(
            loaded.stream()
                .filter(line -> line.matches(".* (java|sun|javax)\\.(awt|swing|sound)\\..*")))
        .isEmpty();
  }

  private static Sprite figure(int picture, int x, int y) {
    return new Sheet("", 24, 24).at(picture, x, y).zoomed(2);
  }

  private static boolean showsRock(BufferedImage screen) {
    return shows(screen, PROPS, figure(4, 120, 180)) || shows(screen, PROPS, figure(5, 120, 180));
  }

  private static boolean shows(BufferedImage screen, Bitmap sheet, Sprite sprite) {
    return shows(screen, sheet, sprite, 0, sprite.width());
  }

  /** Whether the screen has each solid pixel between two columns of the sprite. */
  private static boolean shows(
      BufferedImage screen, Bitmap sheet, Sprite sprite, int from, int to) {
    return new Size(sprite.height(), to)
        .cells()
        .filter(at -> at.column() >= from)
        .allMatch(at -> {
          int pixel = sheet.pixel(sprite, at.column(), at.row());
          return pixel == 0
              || pixel == screen.getRGB(sprite.x() + at.column(), sprite.y() + at.row());
        });
  }
}
