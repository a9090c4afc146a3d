package cabinet.frontend.window;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Device;
import cabinet.api.Input;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.api.Style;
import cabinet.console.Console;
import cabinet.console.ConsoleLoop;
import cabinet.console.Display;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.pixels.FramePainter;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsDevice;
import java.awt.HeadlessException;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.JFrame;

/** A desktop window as the home of one console. It shows frames, and knows no game or menu. */
public final class DesktopWindow implements Display, Runnable {
  /** How long a console has to save after a signal, before it is taken to be stuck. */
  private static final int GRACE_SECONDS = 10;

  private static final double SMALLEST_SCALE = 0.5;

  private final ConsoleLoop loop = new ConsoleLoop();
  private final CompletableFuture<Void> saved = new CompletableFuture<>();
  private final AudioOutput loudspeaker = new AudioOutput();
  private final JFrame window = new JFrame("Cabinet");
  private final FramePanel glass = new FramePanel();
  private final Keyboard keyboard = new Keyboard(this::send);
  private final Mouse mouse = new Mouse(glass, this::send);

  private DesktopWindow() {}

  /** A window that is not showing yet, or a refusal if there is no desktop to show it on. */
  public static DesktopWindow create() {
    try {
      return CompletableFuture.supplyAsync(
              () -> new DesktopWindow().assemble(), EventQueue::invokeLater)
          .join();
    } catch (AWTError | LinkageError noDesktop) {
      throw noDisplay(noDesktop);
    } catch (CompletionException failure) {
      if (failure.getCause() instanceof HeadlessException
          || failure.getCause() instanceof AWTError) {
        throw noDisplay(failure);
      }
      throw failure;
    }
  }

  /** The loop that {@link #run} runs. Open its console's first screens before that. */
  public ConsoleLoop loop() {
    return loop;
  }

  /** Runs the console to its end. Games are saved whether a key, a click or a signal ends it. */
  @Override
  public void run() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::quitAndWait));
    loudspeaker.switchOn();
    EventQueue.invokeLater(() -> window.setVisible(true));
    try {
      loop.run(this);
    } finally {
      saved.complete(null);
      EventQueue.invokeLater(window::dispose);
    }
  }

  @Override
  public Size size() {
    return FramePanel.SIZE;
  }

  @Override
  public Look look() {
    return Look.PIXELS;
  }

  @Override
  public Device device() {
    return Device.WINDOW;
  }

  @Override
  public void show(Frame frame) {
    if (glass.offer(frame)) {
      EventQueue.invokeLater(this::afterPainting);
    }
  }

  @Override
  public Optional<Consumer<Sound>> loudspeaker() {
    return Optional.of(loudspeaker);
  }

  private static Refusal noDisplay(Throwable cause) {
    return new Refusal(
        "There is no display to open a window on. To play in this terminal, run cabinet.", cause);
  }

  private DesktopWindow assemble() {
    glass.addMouseListener(mouse);
    glass.addMouseMotionListener(mouse);
    window.setContentPane(glass);
    window.setBackground(FramePainter.BACKDROP);
    window.setIconImage(icon());
    window.setFocusTraversalKeysEnabled(false);
    window.addKeyListener(keyboard);
    window.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyReleased(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_F11) {
              toggleFullScreen();
            }
          }
        });
    WindowAdapter attention =
        new WindowAdapter() {
          @Override
          public void windowLostFocus(WindowEvent event) {
            keyboard.releaseAll();
            loop.post(Console::pause);
          }

          @Override
          public void windowClosing(WindowEvent event) {
            loop.post(Console::quit);
          }
        };
    window.addWindowListener(attention);
    window.addWindowFocusListener(attention);
    window.setMinimumSize(FramePainter.extent(FramePanel.SIZE, SMALLEST_SCALE));
    window.pack();
    window.setLocationRelativeTo(null);
    return this;
  }

  /** A joystick. */
  private static BufferedImage icon() {
    Frame frame = new Frame(new Size(4, 8), Look.FULL);
    Canvas canvas = frame.canvas();
    canvas.centred(0, "▟██▙", Style.of(Colour.RED));
    canvas.centred(1, "▜██▛", Style.of(Colour.RED));
    canvas.centred(2, "▐▌", Style.of(Colour.SILVER));
    canvas.centred(3, "▟██████▙", Style.of(Colour.VIOLET));
    return new FramePainter().image(frame, 1);
  }

  private void send(Input input) {
    loop.post(console -> console.handle(input));
  }

  /** X11 holds back what has been drawn until it is told otherwise, which would make play jerk. */
  private void afterPainting() {
    mouse.noticePicture();
    window.getToolkit().sync();
  }

  private void toggleFullScreen() {
    GraphicsDevice screen = window.getGraphicsConfiguration().getDevice();
    screen.setFullScreenWindow(window.equals(screen.getFullScreenWindow()) ? null : window);
  }

  private void quitAndWait() {
    loop.post(Console::quit);
    saved.completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS).join();
  }
}
